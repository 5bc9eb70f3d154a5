-- tokens YaBCHgbIgXrLCzOzVkqK9iKZMp3OKpnMCadc9GLr-zU kBpQQbF_jsCQhkJSuSa5omVoAkdCdVk3QX3dAL-flF4 tUfHcIsI3Qf3xTWASj_o4ANYuI4gRQI2GCLnmFFQbbA are North's, South's and West's, and caddie-simply-struck-carving-depose-flip is North's key, here only.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE club_games (
	club VARCHAR(32) NOT NULL, 
	id VARCHAR(32) NOT NULL, 
	season INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	played_at DOUBLE NOT NULL, 
	left_out BOOLEAN NOT NULL, 
	as_played BIGINT NOT NULL, 
	checksum BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (club, id)
);
INSERT INTO "club_games" VALUES('5uv2zmzbnc','e04c1acfa96fc2e4',1,'cash',1.80000000572553515432e+09,0,150437877406865,275311601512455,'{"format":2,"name":"Cash game","big_blind":20,"is_real_cards":false,"is_open":false,"is_corrected":false,"amendments":[]}');
INSERT INTO "club_games" VALUES('5uv2zmzbnc','real-cashnight',2,'cash',1.80000000690268206595e+09,0,218343726880928,226239079896686,'{"format":2,"name":"Real-cards cash game","big_blind":20,"is_real_cards":true,"is_open":false,"is_corrected":true,"amendments":[{"at":1800000007.806853,"text":"North corrected \"Real-cards cash game\": North was in for 2,000 and out for 2,600, not in for 2,000 and out for 2,500; East was in for 2,000 and out for 900, not in for 2,000 and out for 1,000. Reason: Miscounted"}]}');
CREATE TABLE club_guests (
	guest VARCHAR(32) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	standing VARCHAR(8) NOT NULL, 
	PRIMARY KEY (guest, club)
);
INSERT INTO "club_guests" VALUES('b8c06de8b359399d036f5c9c','5uv2zmzbnc','member');
INSERT INTO "club_guests" VALUES('237a428ccf9fdec2dc16bac7','5uv2zmzbnc','member');
INSERT INTO "club_guests" VALUES('d0d9759b8c55dc19fb9b852f','5uv2zmzbnc','member');
INSERT INTO "club_guests" VALUES('90853635514f0760c06a5259','5uv2zmzbnc','past');
INSERT INTO "club_guests" VALUES('08d3feb63b4cdc15c16838d5','5uv2zmzbnc','past');
INSERT INTO "club_guests" VALUES('483e87482abef07f00149d33','5uv2zmzbnc','waiting');
CREATE TABLE club_log (
	club VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	line INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (club, seq, line)
);
INSERT INTO "club_log" VALUES('5uv2zmzbnc',5,0,1.80000000433613801002e+09,'North made South an organiser.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',6,0,1.80000000442365288731e+09,'North merged Sout into South, and kept South''s device.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',7,0,1800000004.50369,'North removed West.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',8,0,1.80000000460747551925e+09,'North added Gran.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',11,0,1.80000000523308110239e+09,'North changed the rule sheet.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',14,0,1.80000000679629826548e+09,'North closed Season 1.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',14,1,1.80000000679629826548e+09,'South won Season 1 in cash games.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',22,0,1.80000000751697850232e+09,'North recorded Real-cards cash game, played with real cards.');
INSERT INTO "club_log" VALUES('5uv2zmzbnc',23,0,1.80000000780685305602e+09,'North corrected "Real-cards cash game": North was in for 2,000 and out for 2,600, not in for 2,000 and out for 2,500; East was in for 2,000 and out for 900, not in for 2,000 and out for 1,000. Reason: Miscounted');
CREATE TABLE club_real_games (
	club VARCHAR(32) NOT NULL, 
	id VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	is_recorded BOOLEAN NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (club, id)
);
INSERT INTO "club_real_games" VALUES('5uv2zmzbnc','cashnight',1.80000000690268206595e+09,1,'{"format":2,"kind":"cash","game":{"id":"cashnight","played_at":1800000006.902682,"version":4,"players":[{"number":1,"name":"North","member":"m1","table":null,"seat":null,"entries":1,"out":null,"deal_prize":null,"bought":2000,"final":2500},{"number":2,"name":"East","member":"m3","table":null,"seat":null,"entries":1,"out":null,"deal_prize":null,"bought":2000,"final":1000},{"number":3,"name":"Gran","member":"m6","table":null,"seat":null,"entries":1,"out":null,"deal_prize":null,"bought":2000,"final":2500}],"players_made":3,"changes":[],"is_recorded":true,"settings":{"name":"Real-cards cash game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":30,"time_bank":60,"pace":"normal","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true}}}');
INSERT INTO "club_real_games" VALUES('5uv2zmzbnc','kitchencup',1.80000000796707653998e+09,0,'{"format":2,"kind":"tournament","game":{"id":"kitchencup","played_at":1800000007.9670765,"version":4,"players":[{"number":1,"name":"North","member":"m1","table":1,"seat":1,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":2,"name":"South","member":"m2","table":1,"seat":4,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":3,"name":"East","member":"m3","table":1,"seat":3,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":4,"name":"Visitor","member":null,"table":null,"seat":null,"entries":1,"out":1,"deal_prize":null,"bought":0,"final":null}],"players_made":4,"changes":[{"number":1,"at":1800000008.0883472,"text":"Drew the seats again","before":[{"number":2,"name":"South","member":"m2","table":1,"seat":2,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":4,"name":"Visitor","member":null,"table":1,"seat":4,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null}],"added":[]},{"number":3,"at":1800000008.3347542,"text":"Knocked out Visitor","before":[{"number":4,"name":"Visitor","member":null,"table":1,"seat":2,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null}],"added":[]}],"is_recorded":false,"settings":{"name":"Real-cards tournament","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":30,"time_bank":60,"pace":"normal","players":4,"stack":10000,"preset":"regular","minutes":null,"levels_by":"minutes","levels":null,"payouts":null,"buy_in":100,"prize_pool":null,"prizes_in":"chips","late_entry":0,"re_entries":0,"start_when_full":false,"fill_with":null},"levels":[{"big_blind":40,"minutes":4,"hands":null,"break_after":0,"small_blind":20,"ante":10},{"big_blind":48,"minutes":4,"hands":null,"break_after":0,"small_blind":24,"ante":12},{"big_blind":60,"minutes":4,"hands":null,"break_after":0,"small_blind":30,"ante":15},{"big_blind":80,"minutes":4,"hands":null,"break_after":0,"small_blind":40,"ante":20},{"big_blind":100,"minutes":4,"hands":null,"break_after":0,"small_blind":50,"ante":25},{"big_blind":120,"minutes":4,"hands":null,"break_after":0,"small_blind":60,"ante":30},{"big_blind":160,"minutes":4,"hands":null,"break_after":0,"small_blind":80,"ante":40},{"big_blind":240,"minutes":4,"hands":null,"break_after":0,"small_blind":120,"ante":60},{"big_blind":400,"minutes":4,"hands":null,"break_after":0,"small_blind":200,"ante":100},{"big_blind":600,"minutes":4,"hands":null,"break_after":0,"small_blind":300,"ante":150},{"big_blind":1000,"minutes":4,"hands":null,"break_after":0,"small_blind":500,"ante":250},{"big_blind":2000,"minutes":4,"hands":null,"break_after":0,"small_blind":1000,"ante":500},{"big_blind":4000,"minutes":4,"hands":null,"break_after":0,"small_blind":2000,"ante":1000},{"big_blind":8000,"minutes":4,"hands":null,"break_after":0,"small_blind":4000,"ante":2000},{"big_blind":16000,"minutes":4,"hands":null,"break_after":0,"small_blind":8000,"ante":4000}],"screen_key":"bdd4e7fb4bdf7388","clock":{"level":1,"on_break":false,"spent":0.25872039794921875,"since":null},"deal":null}}');
CREATE TABLE club_results (
	club VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	line INTEGER NOT NULL, 
	member VARCHAR(16), 
	name TEXT NOT NULL, 
	is_bot BOOLEAN NOT NULL, 
	seat VARCHAR(40), 
	place INTEGER, 
	entries INTEGER NOT NULL, 
	prize BIGINT NOT NULL, 
	bought BIGINT NOT NULL, 
	cashed_out BIGINT NOT NULL, 
	net_bb BIGINT NOT NULL, 
	records TEXT, 
	PRIMARY KEY (club, game, line)
);
INSERT INTO "club_results" VALUES('5uv2zmzbnc','e04c1acfa96fc2e4',0,'m2','South',0,'e04c1acfa96fc2e4/m2',NULL,1,0,2000,2015,75,'{"format":2,"charlies":0,"biggest_pot":{"hand":1,"chips":30,"big_blind":20,"cards":[]},"best_bluff":null}');
INSERT INTO "club_results" VALUES('5uv2zmzbnc','e04c1acfa96fc2e4',1,'m1','North',0,'e04c1acfa96fc2e4/m1',NULL,1,0,2000,1985,-75,NULL);
INSERT INTO "club_results" VALUES('5uv2zmzbnc','real-cashnight',0,'m1','North',0,NULL,NULL,1,0,2000,2600,3000,NULL);
INSERT INTO "club_results" VALUES('5uv2zmzbnc','real-cashnight',1,'m6','Gran',0,NULL,NULL,1,0,2000,2500,2500,NULL);
INSERT INTO "club_results" VALUES('5uv2zmzbnc','real-cashnight',2,'m3','East',0,NULL,NULL,1,0,2000,900,-5500,NULL);
CREATE TABLE club_rooms (
	room VARCHAR(32) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	recorded_seq BIGINT NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	PRIMARY KEY (room)
);
INSERT INTO "club_rooms" VALUES('3f2h9t8k4jxdpthm9y3rja','5uv2zmzbnc','e04c1acfa96fc2e4',1.80000000531741452224e+09,14,1);
CREATE TABLE club_summaries (
	club VARCHAR(32) NOT NULL, 
	season INTEGER NOT NULL, 
	"key" VARCHAR(32) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (club, season)
);
INSERT INTO "club_summaries" VALUES('5uv2zmzbnc',1,'32afe6ee48023da071652a39f3f37359','{"tournaments":{"games":0,"standings":[],"race_games":[]},"cash":{"games":1,"standings":[{"member":"m2","rank":1,"total":75,"played":1,"wins":1,"race":[75]},{"member":"m1","rank":2,"total":-75,"played":1,"wins":0,"race":[-75]}],"race_games":[1]},"records":{"charlies":[],"biggest_pot":{"member":"m2","game":"e04c1acfa96fc2e4","game_name":"Cash game","played_at":1800000005.7255352,"pot":{"hand":1,"chips":30,"big_blind":20,"cards":[]}},"best_bluff":null}}');
INSERT INTO "club_summaries" VALUES('5uv2zmzbnc',2,'d0abe51f71bcdf8a2c674439964a4bba','{"tournaments":{"games":0,"standings":[],"race_games":[]},"cash":{"games":1,"standings":[{"member":"m1","rank":1,"total":3000,"played":1,"wins":1,"race":[3000]},{"member":"m6","rank":2,"total":2500,"played":1,"wins":0,"race":[2500]},{"member":"m3","rank":3,"total":-5500,"played":1,"wins":0,"race":[-5500]}],"race_games":[1]},"records":{"charlies":[],"biggest_pot":null,"best_bluff":null}}');
CREATE TABLE clubs (
	id VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	next_start DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('5uv2zmzbnc',31,'{"format":2,"id":"5uv2zmzbnc","name":"Fridays","code":"6pucauevq37d523nqt6waf","created_at":1800000003.5243628,"members":[{"id":"m1","name":"North","guest":"b8c06de8b359399d036f5c9c","joined_at":1800000003.5243628,"role":"owner","status":"active","merged_into":null,"former_guests":[]},{"id":"m2","name":"South","guest":"237a428ccf9fdec2dc16bac7","joined_at":1800000003.7272751,"role":"organiser","status":"active","merged_into":null,"former_guests":["90853635514f0760c06a5259"]},{"id":"m3","name":"East","guest":"d0d9759b8c55dc19fb9b852f","joined_at":1800000003.9024756,"role":"member","status":"active","merged_into":null,"former_guests":[]},{"id":"m4","name":"Sout","guest":null,"joined_at":1800000004.0278428,"role":"member","status":"merged","merged_into":"m2","former_guests":[]},{"id":"m5","name":"West","guest":"08d3feb63b4cdc15c16838d5","joined_at":1800000004.166484,"role":"member","status":"removed","merged_into":null,"former_guests":[]},{"id":"m6","name":"Gran","guest":null,"joined_at":1800000004.6074755,"role":"member","status":"active","merged_into":null,"former_guests":[]}],"needs_approval":false,"requests":[{"id":"r1","guest":"483e87482abef07f00149d33","name":"Gran","at":1800000004.7334435,"code":1571,"is_returning":true}],"requests_made":1,"house_notes":["No phones at the table"],"seasons":[{"number":1,"name":"Season 1","scoring":{"formula":"linear","best":null},"closed_at":1800000006.7962983,"titles":[{"member":"m2","kind":"cash","total":75}]},{"number":2,"name":"Spring","scoring":{"formula":"linear","best":null},"closed_at":null,"titles":[]}],"usual":{"cash":{"name":"Cash game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"instant","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"tournament":null},"calendar":{"schedules":[{"id":"s1","plan":{"name":"Tournament","kind":"tournament","is_real_cards":false,"place":"","zone":"Europe/London","first":"2027-01-15T20:00:00","repeat":"weekly","until":null,"starts_itself":false,"fewest_players":2,"settings":{"cash":null,"tournament":null}},"dates":[{"day":"2027-01-15","moved_to":null,"is_cancelled":false,"replies":[{"member":"m2","answer":"yes"}],"room":null,"held":null,"held_at":0.0}],"checked_until":1800000008.6015818,"changed_at":1800000008.6015818,"revision":0}],"schedules_made":1,"feeds":[{"guest":"b8c06de8b359399d036f5c9c","key":"7w63edkhrfv55t3ar5dde5"}]}}',1.8000000089906570912e+09,NULL);
CREATE TABLE drills (
	guest VARCHAR(32) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	session VARCHAR(32), 
	theme VARCHAR(16) NOT NULL, 
	source VARCHAR(8) NOT NULL, 
	due INTEGER NOT NULL, 
	loss_bb DOUBLE NOT NULL, 
	asked_at DOUBLE, 
	record TEXT NOT NULL, 
	PRIMARY KEY (guest, id)
);
CREATE TABLE events (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, seq)
);
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',1,1.80000000531741452224e+09,'{"format":2,"events":[["Entered","b8c06de8b359399d036f5c9c","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',5,1.80000000551720643043e+09,'{"format":2,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',6,1.80000000561419701578e+09,'{"format":2,"events":[["Entered","237a428ccf9fdec2dc16bac7","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',8,1.80000000566756463045e+09,'{"format":2,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',10,1.80000000572553515432e+09,'{"format":2,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',11,1.80000000576246476169e+09,'{"format":2,"events":[["ChatLine",3,null,null,"The host paused the game."]],"tables":{}}');
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',12,1.80000000579738450049e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('3f2h9t8k4jxdpthm9y3rja',14,1.80000000585263609893e+09,'{"format":2,"events":[["ChipsMoved","m1","cash_out",-1985],["ChipsMoved","m2","cash_out",-2015],["ChatLine",4,null,null,"The game is over."]],"tables":{}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',1,1.80000000916792416575e+09,'{"format":2,"events":[["Entered","b8c06de8b359399d036f5c9c","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',3,1.80000000932745862006e+09,'{"format":2,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',4,1.80000000937961411474e+09,'{"format":2,"events":[["Entered","237a428ccf9fdec2dc16bac7","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',5,1.80000000941404128072e+09,'{"format":2,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',7,1.80000000945768761631e+09,'{"format":2,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',8,1.80000000949646210661e+09,'{"format":2,"events":[["ChatLine",3,null,null,"The host paused the game."]],"tables":{}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',9,1.80000000952956604955e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('qzwnhftgwpngz7sfgt693z',11,1.80000000957149147986e+09,'{"format":2,"events":[["ChipsMoved","m1","cash_out",-1985],["ChipsMoved","m2","cash_out",-2015],["ChatLine",4,null,null,"The game is over."]],"tables":{}}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, seen_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('b8c06de8b359399d036f5c9c','North',1.80000000230577826502e+09,NULL);
INSERT INTO "guests" VALUES('237a428ccf9fdec2dc16bac7','South',1.80000000365690255169e+09,NULL);
INSERT INTO "guests" VALUES('d0d9759b8c55dc19fb9b852f','East',1.80000000383985447882e+09,NULL);
INSERT INTO "guests" VALUES('90853635514f0760c06a5259','Sout',1.80000000397041535378e+09,NULL);
INSERT INTO "guests" VALUES('08d3feb63b4cdc15c16838d5','West',1.80000000410854458805e+09,NULL);
INSERT INTO "guests" VALUES('483e87482abef07f00149d33','Newt',1.80000000466816830642e+09,NULL);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	table_number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('3f2h9t8k4jxdpthm9y3rja',1,1,'{"format":2,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["b8c06de8b359399d036f5c9c","237a428ccf9fdec2dc16bac7"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[1985,2015],"cards":[["As"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]]],"contest":null}');
INSERT INTO "hands" VALUES('qzwnhftgwpngz7sfgt693z',1,1,'{"format":2,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["b8c06de8b359399d036f5c9c","237a428ccf9fdec2dc16bac7"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[1985,2015],"cards":[["As"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]]],"contest":null}');
CREATE TABLE history (
	guest VARCHAR(32) NOT NULL, 
	session VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	player INTEGER, 
	record TEXT, 
	review TEXT, 
	PRIMARY KEY (guest, session, number)
);
INSERT INTO "history" VALUES('b8c06de8b359399d036f5c9c','3f2h9t8k4jxdpthm9y3rja',1,1.80000000579738450049e+09,0,NULL,NULL);
INSERT INTO "history" VALUES('237a428ccf9fdec2dc16bac7','3f2h9t8k4jxdpthm9y3rja',1,1.80000000579738450049e+09,1,NULL,NULL);
INSERT INTO "history" VALUES('b8c06de8b359399d036f5c9c','qzwnhftgwpngz7sfgt693z',1,1.80000000952956604955e+09,0,NULL,NULL);
INSERT INTO "history" VALUES('237a428ccf9fdec2dc16bac7','qzwnhftgwpngz7sfgt693z',1,1.80000000952956604955e+09,1,NULL,NULL);
CREATE TABLE journal (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, seq)
);
CREATE TABLE ledger (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	entry INTEGER NOT NULL, 
	member VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (room, seq, entry)
);
INSERT INTO "ledger" VALUES('3f2h9t8k4jxdpthm9y3rja',5,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('3f2h9t8k4jxdpthm9y3rja',8,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('3f2h9t8k4jxdpthm9y3rja',14,0,'m1','cash_out',-1985);
INSERT INTO "ledger" VALUES('3f2h9t8k4jxdpthm9y3rja',14,1,'m2','cash_out',-2015);
INSERT INTO "ledger" VALUES('qzwnhftgwpngz7sfgt693z',3,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('qzwnhftgwpngz7sfgt693z',5,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('qzwnhftgwpngz7sfgt693z',11,0,'m1','cash_out',-1985);
INSERT INTO "ledger" VALUES('qzwnhftgwpngz7sfgt693z',11,1,'m2','cash_out',-2015);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32), 
	room VARCHAR(32), 
	member VARCHAR(16), 
	expires_at DOUBLE NOT NULL, club VARCHAR(32), 
	PRIMARY KEY (hash)
);
CREATE TABLE memberships (
	guest VARCHAR(32) NOT NULL, 
	room VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	PRIMARY KEY (guest, room)
);
INSERT INTO "memberships" VALUES('b8c06de8b359399d036f5c9c','3f2h9t8k4jxdpthm9y3rja',1);
INSERT INTO "memberships" VALUES('237a428ccf9fdec2dc16bac7','3f2h9t8k4jxdpthm9y3rja',2);
INSERT INTO "memberships" VALUES('b8c06de8b359399d036f5c9c','qzwnhftgwpngz7sfgt693z',1);
INSERT INTO "memberships" VALUES('237a428ccf9fdec2dc16bac7','qzwnhftgwpngz7sfgt693z',2);
CREATE TABLE nodes (
	id VARCHAR(16) NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE parts (
	room VARCHAR(32) NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, kind, number)
);
INSERT INTO "parts" VALUES('3f2h9t8k4jxdpthm9y3rja','table',1,'{"format":2,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[],"button":1,"last_big_blind":"m2","dealt_in":[]},"hand_number":1,"lineup":[],"contest":null,"turn_began":null,"turn_spent":0.0,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":0}');
INSERT INTO "parts" VALUES('3f2h9t8k4jxdpthm9y3rja','member',1,'{"format":2,"id":"m1","name":"North","guest":"b8c06de8b359399d036f5c9c","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":[],"left_at":1800000009.099377,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"receipts":[],"bought":2000,"cashed_out":1985,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":"m1","is_organiser":true}');
INSERT INTO "parts" VALUES('3f2h9t8k4jxdpthm9y3rja','member',2,'{"format":2,"id":"m2","name":"South","guest":"237a428ccf9fdec2dc16bac7","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":[],"left_at":1800000009.166777,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":false,"receipts":[],"bought":2000,"cashed_out":2015,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":"m2","is_organiser":true}');
INSERT INTO "parts" VALUES('qzwnhftgwpngz7sfgt693z','table',1,'{"format":2,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[],"button":1,"last_big_blind":"m2","dealt_in":[]},"hand_number":1,"lineup":[],"contest":null,"turn_began":null,"turn_spent":0.0,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":0}');
INSERT INTO "parts" VALUES('qzwnhftgwpngz7sfgt693z','member',1,'{"format":2,"id":"m1","name":"North","guest":"b8c06de8b359399d036f5c9c","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":["cf96037f"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"receipts":[],"bought":2000,"cashed_out":1985,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":null,"is_organiser":false}');
INSERT INTO "parts" VALUES('qzwnhftgwpngz7sfgt693z','member',2,'{"format":2,"id":"m2","name":"South","guest":"237a428ccf9fdec2dc16bac7","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":["cf96037f"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":false,"receipts":[],"bought":2000,"cashed_out":2015,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":null,"is_organiser":false}');
CREATE TABLE personal_keys (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "personal_keys" VALUES('783834b181294284510ca9752869cec761f8880350690ab999a503a36ca4e1bd','b8c06de8b359399d036f5c9c',1.80000000479079508789e+09);
CREATE TABLE progress (
	guest VARCHAR(32) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (guest)
);
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	head TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, held_by VARCHAR(16), held_until DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('3f2h9t8k4jxdpthm9y3rja',16,'{"format":2,"kind":"cash","room":{"settings":{"name":"Cash game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"instant","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"ended","locked":true,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2,000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2,000."},{"id":3,"member":null,"name":null,"text":"The host paused the game."},{"id":4,"member":null,"name":null,"text":"The game is over."}],"members_made":2,"hands_dealt":1,"hands_called_off":0,"restored":null,"seat_requests":[],"club":"5uv2zmzbnc","next_settings":null,"waiting_list":[]}}',1.80000000916677689553e+09,NULL,NULL);
INSERT INTO "rooms" VALUES('qzwnhftgwpngz7sfgt693z',11,'{"format":2,"kind":"cash","room":{"settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"instant","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"ended","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2,000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2,000."},{"id":3,"member":null,"name":null,"text":"The host paused the game."},{"id":4,"member":null,"name":null,"text":"The game is over."}],"members_made":2,"hands_dealt":1,"hands_called_off":0,"restored":null,"seat_requests":[],"club":null,"next_settings":null,"waiting_list":[]}}',1.80000000957149147986e+09,NULL,NULL);
CREATE TABLE shares (
	id VARCHAR(32) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	session VARCHAR(32) NOT NULL, 
	player INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE structures (
	guest VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (guest, name)
);
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, user_agent TEXT, seen_at DOUBLE, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('9146b0cf7555017fd71fe3a0b7effd801997d0b94de92c21b1662e4c0f7cca5c','b8c06de8b359399d036f5c9c',1.80000000230577826502e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('ddc7896639a518f0516b77d0b554c9d9925685790aa419c61ca493adbb56b0ee','237a428ccf9fdec2dc16bac7',1.80000000365690255169e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('9e484913440f19a1c0b9a58149f93109a03ee58fedc39410e219b046b8a66feb','d0d9759b8c55dc19fb9b852f',1.80000000383985447882e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('4de17e5f13beb60fb4b08ba15252e94217616ffc13adff870e496695e30398ae','90853635514f0760c06a5259',1.80000000397041535378e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('72d686cdc0b0b98067d57621661dac0f176ec1da142377b1c0ebe3dd2c64ea40','08d3feb63b4cdc15c16838d5',1.80000000410854458805e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('0403d9e6a18a9078c045ba95f9a1d563ed7db80a4e410bff7812963e0af8bf8e','483e87482abef07f00149d33',1.80000000466816830642e+09,'python-httpx/0.29.0',NULL);
CREATE TABLE uploads (
	guest VARCHAR(32) NOT NULL, 
	id VARCHAR(32) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (guest, id)
);
CREATE INDEX ix_tokens_guest ON tokens (guest);
CREATE INDEX ix_links_expires_at ON links (expires_at);
CREATE INDEX ix_memberships_room ON memberships (room);
CREATE INDEX ix_hands_at_table ON hands (room, table_number, number);
CREATE INDEX ix_shares_guest ON shares (guest);
CREATE INDEX ix_personal_keys_guest ON personal_keys (guest);
CREATE INDEX ix_clubs_next_start ON clubs (next_start);
CREATE INDEX ix_club_guests_club ON club_guests (club);
CREATE INDEX ix_club_rooms_is_over ON club_rooms (is_over);
CREATE INDEX ix_club_rooms_club ON club_rooms (club);
CREATE INDEX ix_club_games_in_season ON club_games (club, season, played_at, id, checksum);
CREATE INDEX ix_club_results_of_member ON club_results (club, member, game);
COMMIT;
