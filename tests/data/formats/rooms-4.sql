-- tokens pVUC_BLBA9Mrvu8Lmx2Z1u5C0A7Qthxz4HMNdqRtxcQ CJhUlphjylSp-9RCKOWDlOqawDPlb5r7EmTz6hkQFrM y8Fh-BPST4C2lAt2gEz84XOrIKo3aFjy3b_dF3qr5OY are North's, South's and West's, and lying-musky-devious-sighing-cubical-rants is North's key, here only.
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
INSERT INTO "club_games" VALUES('gp545g3x4y','d5fee71d576b096e',1,'cash',1.80000000384624218941e+09,0,233484510159539,75370536707116,'{"format":2,"name":"Cash game","big_blind":20,"is_real_cards":false,"is_open":false,"is_corrected":false,"amendments":[]}');
INSERT INTO "club_games" VALUES('gp545g3x4y','real-cashnight',2,'cash',1.80000000457100272181e+09,0,122756518299542,262570270976331,'{"format":2,"name":"Real-cards cash game","big_blind":20,"is_real_cards":true,"is_open":false,"is_corrected":true,"amendments":[{"at":1800000005.0298836,"text":"North corrected \"Real-cards cash game\": North was in for 2,000 and out for 2,600, not in for 2,000 and out for 2,500; East was in for 2,000 and out for 900, not in for 2,000 and out for 1,000. Reason: Miscounted"}]}');
CREATE TABLE club_guests (
	guest VARCHAR(32) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	standing VARCHAR(8) NOT NULL, 
	PRIMARY KEY (guest, club)
);
INSERT INTO "club_guests" VALUES('041727e9efa4c4cdcaf95a0c','gp545g3x4y','member');
INSERT INTO "club_guests" VALUES('a370a210e440ceb6900042d4','gp545g3x4y','member');
INSERT INTO "club_guests" VALUES('a81b0ead42ad2348686587ad','gp545g3x4y','member');
INSERT INTO "club_guests" VALUES('e625ea04f3f0b0c62bb2e12a','gp545g3x4y','past');
INSERT INTO "club_guests" VALUES('bcc0ab9701470c4b497de3f2','gp545g3x4y','past');
INSERT INTO "club_guests" VALUES('fe3ee85bb0a5f7b46f355862','gp545g3x4y','waiting');
CREATE TABLE club_log (
	club VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	line INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (club, seq, line)
);
INSERT INTO "club_log" VALUES('gp545g3x4y',5,0,1.80000000321538138389e+09,'North made South an organiser.');
INSERT INTO "club_log" VALUES('gp545g3x4y',6,0,1.80000000326276230807e+09,'North merged Sout into South, and kept South''s device.');
INSERT INTO "club_log" VALUES('gp545g3x4y',7,0,1.80000000330537629133e+09,'North removed West.');
INSERT INTO "club_log" VALUES('gp545g3x4y',8,0,1.80000000333712887766e+09,'North added Gran.');
INSERT INTO "club_log" VALUES('gp545g3x4y',11,0,1.80000000361881756782e+09,'North changed the rule sheet.');
INSERT INTO "club_log" VALUES('gp545g3x4y',14,0,1.80000000451886105539e+09,'North closed Season 1.');
INSERT INTO "club_log" VALUES('gp545g3x4y',14,1,1.80000000451886105539e+09,'South won Season 1 in cash games.');
INSERT INTO "club_log" VALUES('gp545g3x4y',22,0,1.80000000489923119547e+09,'North recorded Real-cards cash game, played with real cards.');
INSERT INTO "club_log" VALUES('gp545g3x4y',23,0,1.80000000502988362315e+09,'North corrected "Real-cards cash game": North was in for 2,000 and out for 2,600, not in for 2,000 and out for 2,500; East was in for 2,000 and out for 900, not in for 2,000 and out for 1,000. Reason: Miscounted');
CREATE TABLE club_real_games (
	club VARCHAR(32) NOT NULL, 
	id VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	is_recorded BOOLEAN NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (club, id)
);
INSERT INTO "club_real_games" VALUES('gp545g3x4y','cashnight',1.80000000457100272181e+09,1,'{"format":2,"kind":"cash","game":{"id":"cashnight","played_at":1800000004.5710027,"version":4,"players":[{"number":1,"name":"North","member":"m1","table":null,"seat":null,"entries":1,"out":null,"deal_prize":null,"bought":2000,"final":2500},{"number":2,"name":"East","member":"m3","table":null,"seat":null,"entries":1,"out":null,"deal_prize":null,"bought":2000,"final":1000},{"number":3,"name":"Gran","member":"m6","table":null,"seat":null,"entries":1,"out":null,"deal_prize":null,"bought":2000,"final":2500}],"players_made":3,"changes":[],"is_recorded":true,"settings":{"name":"Real-cards cash game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":30,"time_bank":60,"pace":"normal","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true}}}');
INSERT INTO "club_real_games" VALUES('gp545g3x4y','kitchencup',1.8000000051214096546e+09,0,'{"format":2,"kind":"tournament","game":{"id":"kitchencup","played_at":1800000005.1214097,"version":4,"players":[{"number":1,"name":"North","member":"m1","table":1,"seat":4,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":2,"name":"South","member":"m2","table":1,"seat":3,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":3,"name":"East","member":"m3","table":1,"seat":2,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":4,"name":"Visitor","member":null,"table":null,"seat":null,"entries":1,"out":1,"deal_prize":null,"bought":0,"final":null}],"players_made":4,"changes":[{"number":1,"at":1800000005.1755207,"text":"Drew the seats again","before":[{"number":2,"name":"South","member":"m2","table":1,"seat":1,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null},{"number":4,"name":"Visitor","member":null,"table":1,"seat":3,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null}],"added":[]},{"number":3,"at":1800000005.2764995,"text":"Knocked out Visitor","before":[{"number":4,"name":"Visitor","member":null,"table":1,"seat":1,"entries":1,"out":null,"deal_prize":null,"bought":0,"final":null}],"added":[]}],"is_recorded":false,"settings":{"name":"Real-cards tournament","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":30,"time_bank":60,"pace":"normal","players":4,"stack":10000,"preset":"regular","minutes":null,"levels_by":"minutes","levels":null,"payouts":null,"buy_in":100,"prize_pool":null,"prizes_in":"chips","late_entry":0,"re_entries":0,"start_when_full":false,"fill_with":null},"levels":[{"big_blind":40,"minutes":4,"hands":null,"break_after":0,"small_blind":20,"ante":10},{"big_blind":48,"minutes":4,"hands":null,"break_after":0,"small_blind":24,"ante":12},{"big_blind":60,"minutes":4,"hands":null,"break_after":0,"small_blind":30,"ante":15},{"big_blind":80,"minutes":4,"hands":null,"break_after":0,"small_blind":40,"ante":20},{"big_blind":100,"minutes":4,"hands":null,"break_after":0,"small_blind":50,"ante":25},{"big_blind":120,"minutes":4,"hands":null,"break_after":0,"small_blind":60,"ante":30},{"big_blind":160,"minutes":4,"hands":null,"break_after":0,"small_blind":80,"ante":40},{"big_blind":240,"minutes":4,"hands":null,"break_after":0,"small_blind":120,"ante":60},{"big_blind":400,"minutes":4,"hands":null,"break_after":0,"small_blind":200,"ante":100},{"big_blind":600,"minutes":4,"hands":null,"break_after":0,"small_blind":300,"ante":150},{"big_blind":1000,"minutes":4,"hands":null,"break_after":0,"small_blind":500,"ante":250},{"big_blind":2000,"minutes":4,"hands":null,"break_after":0,"small_blind":1000,"ante":500},{"big_blind":4000,"minutes":4,"hands":null,"break_after":0,"small_blind":2000,"ante":1000},{"big_blind":8000,"minutes":4,"hands":null,"break_after":0,"small_blind":4000,"ante":2000},{"big_blind":16000,"minutes":4,"hands":null,"break_after":0,"small_blind":8000,"ante":4000}],"screen_key":"49d07ff0b053816b","clock":{"level":1,"on_break":false,"spent":0.10024070739746094,"since":null},"deal":null}}');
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
INSERT INTO "club_results" VALUES('gp545g3x4y','d5fee71d576b096e',0,'m2','South',0,'d5fee71d576b096e/m2',NULL,1,0,2000,2015,75,'{"format":2,"charlies":0,"biggest_pot":{"hand":1,"chips":30,"big_blind":20,"cards":[]},"best_bluff":null}');
INSERT INTO "club_results" VALUES('gp545g3x4y','d5fee71d576b096e',1,'m1','North',0,'d5fee71d576b096e/m1',NULL,1,0,2000,1985,-75,NULL);
INSERT INTO "club_results" VALUES('gp545g3x4y','real-cashnight',0,'m1','North',0,NULL,NULL,1,0,2000,2600,3000,NULL);
INSERT INTO "club_results" VALUES('gp545g3x4y','real-cashnight',1,'m6','Gran',0,NULL,NULL,1,0,2000,2500,2500,NULL);
INSERT INTO "club_results" VALUES('gp545g3x4y','real-cashnight',2,'m3','East',0,NULL,NULL,1,0,2000,900,-5500,NULL);
CREATE TABLE club_rooms (
	room VARCHAR(32) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	recorded_seq BIGINT NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	PRIMARY KEY (room)
);
INSERT INTO "club_rooms" VALUES('sxtzxsbqfx4mtmcar5kw2q','gp545g3x4y','d5fee71d576b096e',1.80000000365473484991e+09,14,1);
CREATE TABLE club_summaries (
	club VARCHAR(32) NOT NULL, 
	season INTEGER NOT NULL, 
	"key" VARCHAR(32) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (club, season)
);
INSERT INTO "club_summaries" VALUES('gp545g3x4y',1,'892944880d308fd670f0faa8b9cef3d1','{"tournaments":{"games":0,"standings":[],"race_games":[]},"cash":{"games":1,"standings":[{"member":"m2","rank":1,"total":75,"played":1,"wins":1,"race":[75]},{"member":"m1","rank":2,"total":-75,"played":1,"wins":0,"race":[-75]}],"race_games":[1]},"records":{"charlies":[],"biggest_pot":{"member":"m2","game":"d5fee71d576b096e","game_name":"Cash game","played_at":1800000003.8462422,"pot":{"hand":1,"chips":30,"big_blind":20,"cards":[]}},"best_bluff":null}}');
CREATE TABLE clubs (
	id VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	next_start DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('gp545g3x4y',31,'{"format":2,"id":"gp545g3x4y","name":"Fridays","code":"5ej3cy3v4afvcfszcg37q2","created_at":1800000002.58731,"members":[{"id":"m1","name":"North","guest":"041727e9efa4c4cdcaf95a0c","joined_at":1800000002.58731,"role":"owner","status":"active","merged_into":null,"former_guests":[]},{"id":"m2","name":"South","guest":"a370a210e440ceb6900042d4","joined_at":1800000002.7643273,"role":"organiser","status":"active","merged_into":null,"former_guests":["e625ea04f3f0b0c62bb2e12a"]},{"id":"m3","name":"East","guest":"a81b0ead42ad2348686587ad","joined_at":1800000002.8971264,"role":"member","status":"active","merged_into":null,"former_guests":[]},{"id":"m4","name":"Sout","guest":null,"joined_at":1800000002.9796145,"role":"member","status":"merged","merged_into":"m2","former_guests":[]},{"id":"m5","name":"West","guest":"bcc0ab9701470c4b497de3f2","joined_at":1800000003.0764792,"role":"member","status":"removed","merged_into":null,"former_guests":[]},{"id":"m6","name":"Gran","guest":null,"joined_at":1800000003.3371289,"role":"member","status":"active","merged_into":null,"former_guests":[]}],"needs_approval":false,"requests":[{"id":"r1","guest":"fe3ee85bb0a5f7b46f355862","name":"Gran","at":1800000003.4109843,"code":7171,"is_returning":true}],"requests_made":1,"house_notes":["No phones at the table"],"seasons":[{"number":1,"name":"Season 1","scoring":{"formula":"linear","best":null},"closed_at":1800000004.518861,"titles":[{"member":"m2","kind":"cash","total":75}]},{"number":2,"name":"Spring","scoring":{"formula":"linear","best":null},"closed_at":null,"titles":[]}],"usual":{"cash":{"name":"Cash game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"instant","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"tournament":null},"calendar":{"schedules":[{"id":"s1","plan":{"name":"Tournament","kind":"tournament","is_real_cards":false,"place":"","zone":"Europe/London","first":"2027-01-15T20:00:00","repeat":"weekly","until":null,"starts_itself":false,"fewest_players":2,"settings":{"cash":null,"tournament":null}},"dates":[{"day":"2027-01-15","moved_to":null,"is_cancelled":false,"replies":[{"member":"m2","answer":"yes"}],"room":null,"held":null,"held_at":0.0}],"checked_until":1800000005.3828003,"changed_at":1800000005.3828003,"revision":0}],"schedules_made":1,"feeds":[{"member":"m1","key":"shx2zjx223mm9j2ezgg99p"}]}}',1.80000000558350729939e+09,NULL);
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
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',1,1.80000000365473484991e+09,'{"format":2,"events":[["Entered","041727e9efa4c4cdcaf95a0c","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',5,1.80000000374067425732e+09,'{"format":2,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',6,1.80000000377907061572e+09,'{"format":2,"events":[["Entered","a370a210e440ceb6900042d4","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',8,1.80000000381945776941e+09,'{"format":2,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',10,1.80000000384624218941e+09,'{"format":2,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',11,1.80000000386882233627e+09,'{"format":2,"events":[["ChatLine",3,null,null,"The host paused the game."]],"tables":{}}');
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',12,1.80000000388484501841e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('sxtzxsbqfx4mtmcar5kw2q',14,1.80000000391933369639e+09,'{"format":2,"events":[["ChipsMoved","m1","cash_out",-1985],["ChipsMoved","m2","cash_out",-2015],["ChatLine",4,null,null,"The game is over."]],"tables":{}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',1,1.80000000574017167097e+09,'{"format":2,"events":[["Entered","041727e9efa4c4cdcaf95a0c","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',3,1.80000000583585381512e+09,'{"format":2,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',4,1.80000000587172532089e+09,'{"format":2,"events":[["Entered","a370a210e440ceb6900042d4","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',5,1.80000000589152455328e+09,'{"format":2,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',7,1.80000000592002224915e+09,'{"format":2,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',8,1.80000000593592095372e+09,'{"format":2,"events":[["ChatLine",3,null,null,"The host paused the game."]],"tables":{}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',9,1.80000000595231652257e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('s84eumygvnp8j8j63c6vyj',11,1800000005.99603,'{"format":2,"events":[["ChipsMoved","m1","cash_out",-1985],["ChipsMoved","m2","cash_out",-2015],["ChatLine",4,null,null,"The game is over."]],"tables":{}}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, seen_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('041727e9efa4c4cdcaf95a0c','North',1.80000000158809590339e+09,NULL);
INSERT INTO "guests" VALUES('a370a210e440ceb6900042d4','South',1.800000002695015192e+09,NULL);
INSERT INTO "guests" VALUES('a81b0ead42ad2348686587ad','East',1.80000000285530018812e+09,NULL);
INSERT INTO "guests" VALUES('e625ea04f3f0b0c62bb2e12a','Sout',1.80000000293408799175e+09,NULL);
INSERT INTO "guests" VALUES('bcc0ab9701470c4b497de3f2','West',1.80000000302532792081e+09,NULL);
INSERT INTO "guests" VALUES('fe3ee85bb0a5f7b46f355862','Newt',1.80000000337187886232e+09,NULL);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	table_number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('sxtzxsbqfx4mtmcar5kw2q',1,1,'{"format":2,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["041727e9efa4c4cdcaf95a0c","a370a210e440ceb6900042d4"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[1985,2015],"cards":[["As"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]]],"contest":null}');
INSERT INTO "hands" VALUES('s84eumygvnp8j8j63c6vyj',1,1,'{"format":2,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["041727e9efa4c4cdcaf95a0c","a370a210e440ceb6900042d4"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[1985,2015],"cards":[["As"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"fold",0,0,false],["Returned",1,10],["Awarded",0,[1],[1],[30]]],"contest":null}');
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
INSERT INTO "history" VALUES('041727e9efa4c4cdcaf95a0c','sxtzxsbqfx4mtmcar5kw2q',1,1.80000000388484501841e+09,0,NULL,NULL);
INSERT INTO "history" VALUES('a370a210e440ceb6900042d4','sxtzxsbqfx4mtmcar5kw2q',1,1.80000000388484501841e+09,1,NULL,NULL);
INSERT INTO "history" VALUES('041727e9efa4c4cdcaf95a0c','s84eumygvnp8j8j63c6vyj',1,1.80000000595231652257e+09,0,NULL,NULL);
INSERT INTO "history" VALUES('a370a210e440ceb6900042d4','s84eumygvnp8j8j63c6vyj',1,1.80000000595231652257e+09,1,NULL,NULL);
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
INSERT INTO "ledger" VALUES('sxtzxsbqfx4mtmcar5kw2q',5,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('sxtzxsbqfx4mtmcar5kw2q',8,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('sxtzxsbqfx4mtmcar5kw2q',14,0,'m1','cash_out',-1985);
INSERT INTO "ledger" VALUES('sxtzxsbqfx4mtmcar5kw2q',14,1,'m2','cash_out',-2015);
INSERT INTO "ledger" VALUES('s84eumygvnp8j8j63c6vyj',3,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('s84eumygvnp8j8j63c6vyj',5,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('s84eumygvnp8j8j63c6vyj',11,0,'m1','cash_out',-1985);
INSERT INTO "ledger" VALUES('s84eumygvnp8j8j63c6vyj',11,1,'m2','cash_out',-2015);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32), 
	room VARCHAR(32), 
	member VARCHAR(16), 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
CREATE TABLE memberships (
	guest VARCHAR(32) NOT NULL, 
	room VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	PRIMARY KEY (guest, room)
);
INSERT INTO "memberships" VALUES('041727e9efa4c4cdcaf95a0c','sxtzxsbqfx4mtmcar5kw2q',1);
INSERT INTO "memberships" VALUES('a370a210e440ceb6900042d4','sxtzxsbqfx4mtmcar5kw2q',2);
INSERT INTO "memberships" VALUES('041727e9efa4c4cdcaf95a0c','s84eumygvnp8j8j63c6vyj',1);
INSERT INTO "memberships" VALUES('a370a210e440ceb6900042d4','s84eumygvnp8j8j63c6vyj',2);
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
INSERT INTO "parts" VALUES('sxtzxsbqfx4mtmcar5kw2q','table',1,'{"format":2,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[],"button":1,"last_big_blind":"m2","dealt_in":[]},"hand_number":1,"lineup":[],"contest":null,"turn_began":null,"turn_spent":0.0,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":0}');
INSERT INTO "parts" VALUES('sxtzxsbqfx4mtmcar5kw2q','member',1,'{"format":2,"id":"m1","name":"North","guest":"041727e9efa4c4cdcaf95a0c","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":[],"left_at":1800000005.691167,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"receipts":[],"bought":2000,"cashed_out":1985,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":"m1","is_organiser":true}');
INSERT INTO "parts" VALUES('sxtzxsbqfx4mtmcar5kw2q','member',2,'{"format":2,"id":"m2","name":"South","guest":"a370a210e440ceb6900042d4","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":[],"left_at":1800000005.7119954,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":false,"receipts":[],"bought":2000,"cashed_out":2015,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":"m2","is_organiser":true}');
INSERT INTO "parts" VALUES('s84eumygvnp8j8j63c6vyj','table',1,'{"format":2,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[],"button":1,"last_big_blind":"m2","dealt_in":[]},"hand_number":1,"lineup":[],"contest":null,"turn_began":null,"turn_spent":0.0,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":0}');
INSERT INTO "parts" VALUES('s84eumygvnp8j8j63c6vyj','member',1,'{"format":2,"id":"m1","name":"North","guest":"041727e9efa4c4cdcaf95a0c","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":["d55639c7"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"receipts":[],"bought":2000,"cashed_out":1985,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":null,"is_organiser":false}');
INSERT INTO "parts" VALUES('s84eumygvnp8j8j63c6vyj','member',2,'{"format":2,"id":"m2","name":"South","guest":"a370a210e440ceb6900042d4","former_guests":[],"links_revoked":false,"bot":null,"is_program":false,"nodes":["d55639c7"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":false,"receipts":[],"bought":2000,"cashed_out":2015,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0,"club_member":null,"is_organiser":false}');
CREATE TABLE personal_keys (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "personal_keys" VALUES('ec3219ffad648945cccc9426ef5a092216e09f0fe6bef0b73fb55fcc93b63f38','041727e9efa4c4cdcaf95a0c',1.80000000343134236328e+09);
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
INSERT INTO "rooms" VALUES('sxtzxsbqfx4mtmcar5kw2q',16,'{"format":2,"kind":"cash","room":{"settings":{"name":"Cash game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"instant","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"ended","locked":true,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2,000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2,000."},{"id":3,"member":null,"name":null,"text":"The host paused the game."},{"id":4,"member":null,"name":null,"text":"The game is over."}],"members_made":2,"hands_dealt":1,"hands_called_off":0,"restored":null,"seat_requests":[],"club":"gp545g3x4y","next_settings":null,"waiting_list":[]}}',1.80000000571199536315e+09,NULL,NULL);
INSERT INTO "rooms" VALUES('s84eumygvnp8j8j63c6vyj',11,'{"format":2,"kind":"cash","room":{"settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"instant","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"ended","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2,000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2,000."},{"id":3,"member":null,"name":null,"text":"The host paused the game."},{"id":4,"member":null,"name":null,"text":"The game is over."}],"members_made":2,"hands_dealt":1,"hands_called_off":0,"restored":null,"seat_requests":[],"club":null,"next_settings":null,"waiting_list":[]}}',1800000005.99603,NULL,NULL);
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
INSERT INTO "tokens" VALUES('09a8a1d9429c0be9e259b56ceb4859e78df796bda90a4d10b42673b4aa5f4461','041727e9efa4c4cdcaf95a0c',1.80000000158809590339e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('e789668dcfc15de2ae02842c16c23dbe9d01d32c11ded08b58667a3a9740d862','a370a210e440ceb6900042d4',1.800000002695015192e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('85dde6d282d4852008c3e789b2f7e965fb3bc5ab9501c4239c1f3d22234f452d','a81b0ead42ad2348686587ad',1.80000000285530018812e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('a88bc969c4b77187a02246956a23855629f789e3394abf8354cc1443281986d4','e625ea04f3f0b0c62bb2e12a',1.80000000293408799175e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('d5caa28507d2cce5dab2b98911e01c06e820f4b0184980b0b45241cd37879304','bcc0ab9701470c4b497de3f2',1.80000000302532792081e+09,'python-httpx/0.29.0',NULL);
INSERT INTO "tokens" VALUES('68e5bc625add335fd61248481faca6a43a5da8536c1c2611dcc383b16568b7bf','fe3ee85bb0a5f7b46f355862',1.80000000337187886232e+09,'python-httpx/0.29.0',NULL);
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
