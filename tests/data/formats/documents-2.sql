-- tokens yleCky97hS4K2uxnTSDNEJfBn3DEOlfAFQ0SnKC1D5U hKRRFsatdKgInhuHd5OeszWm0CHmwcGnvx8USCFNKng are North's and East's, here only.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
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
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',1,1.79855283914061641692e+09,'{"format":2,"events":[["Entered","a2f5a1b3e2e391d8f1d9d314","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',4,1.79855283916897082333e+09,'{"format":2,"events":[["Entered","584fceac4cebfdf989aa11ef","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',6,1.79855283918810129168e+09,'{"format":2,"events":[["Entered","998db9eafeb582a175fa2326","m3"]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',8,1.79855283920335626605e+09,'{"format":2,"events":[["Entered","a6de5173165682dd1131881c","m4"]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',10,1.79855283921411395072e+09,'{"format":2,"events":[["ChipsMoved","m1","buy_in",1000],["ChipsMoved","m2","buy_in",1000],["ChipsMoved","m3","buy_in",1000],["ChipsMoved","m4","buy_in",1000],["Moved","m1",1,3,"entry"],["Moved","m2",1,2,"entry"],["Moved","m3",1,4,"entry"],["Moved","m4",1,1,"entry"],["LevelBegan",1,50],["ChatLine",1,null,null,"The tournament begins: 4 players at 1 table."]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',11,1.79855283921757078168e+09,'{"format":2,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"small blind",25,false],["Posted",1,"big blind",50,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null],["Dealt",3,0,null]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',13,1.79855283923076343533e+09,'{"format":2,"events":[["ChatLine",2,null,null,"The host is withdrawing West after this hand."]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',14,1.79855283923548722267e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",2,"call",50,50,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',15,1.79855283924092459674e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",3,"call",50,50,false],["Acted",0,"fold",0,0,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',16,1.79855283924625968935e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",1,1,"9d"],["Dealt",2,1,"4d"],["Dealt",3,1,"Ad"]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',17,1.7985528392523288727e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',18,1.79855283926091766353e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",2,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',19,1.79855283926875782014e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",3,"check",0,0,false],["PhaseBegan","draw"]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',20,1.79855283927552151682e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",1,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',21,1.79855283928292107586e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",2,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',22,1.79855283928784036632e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",3,"stand",0,0,false],["PhaseBegan","round 3"]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',23,1.79855283929296731943e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',24,1.79855283929797530174e+09,'{"format":2,"events":[],"tables":{"1":[["Acted",2,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',25,1.79855283930268049241e+09,'{"format":2,"events":[["ChipsMoved","m4","cash_out",-975],["ChatLine",3,null,null,"The host withdrew West, whose 975 chips leave play."]],"tables":{"1":[["Acted",3,"check",0,0,false],["PhaseBegan","showdown"],["Showed",1,["Kd","9d"]],["Showed",2,["Jd","4d"]],["Showed",3,["6c","Ad"]],["Awarded",0,[1,2,3],[1],[175]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',26,1.7985528393070986271e+09,'{"format":2,"events":[],"tables":{"1":[["HandBegan",2],["Posted",0,"small blind",25,false],["Posted",1,"big blind",50,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null]]}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',27,1.79855283931151938439e+09,'{"format":2,"events":[["ChatLine",4,null,null,"The host paused the game."]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',30,1.79855283934081792832e+09,'{"format":2,"events":[["ChatLine",5,null,null,"The host made a link back to East''s seat."]],"tables":{}}');
INSERT INTO "events" VALUES('gbtcdkzpkjcf48fjuuswve',31,1.79855283936004400249e+09,'{"format":2,"events":[["Entered","375eb2b2426619693b017032","m3"],["ChatLine",6,null,null,"The host gave East''s seat to another device."]],"tables":{}}');
INSERT INTO "events" VALUES('bqtqwuh9by4kdwax6ajmx4',1,1.79855283937060141563e+09,'{"format":2,"events":[["Entered","a2f5a1b3e2e391d8f1d9d314","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('bqtqwuh9by4kdwax6ajmx4',2,1.79855283937060141563e+09,'{"format":2,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2,000."]],"tables":{}}');
INSERT INTO "events" VALUES('bqtqwuh9by4kdwax6ajmx4',3,1.79855283937060141563e+09,'{"format":2,"events":[["ChipsMoved","m2","buy_in",2000]],"tables":{}}');
INSERT INTO "events" VALUES('bqtqwuh9by4kdwax6ajmx4',6,1.79855283937625575058e+09,'{"format":2,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('bqtqwuh9by4kdwax6ajmx4',7,1.79855283937835240364e+09,'{"format":2,"events":[["ChatLine",2,null,null,"The host called off the hand, and its chips went back."],["ChipsMoved","m1","cash_out",-2000],["ChipsMoved","m2","cash_out",-2000],["ChatLine",3,null,null,"The game is over."]],"tables":{"1":[["HandCalledOff",1]]}}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, seen_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('a2f5a1b3e2e391d8f1d9d314','North',1.79855283909959840771e+09,NULL);
INSERT INTO "guests" VALUES('584fceac4cebfdf989aa11ef','South',1.79855283911409115794e+09,NULL);
INSERT INTO "guests" VALUES('998db9eafeb582a175fa2326','East',1.79855283912001109123e+09,NULL);
INSERT INTO "guests" VALUES('a6de5173165682dd1131881c','West',1.79855283912443566322e+09,NULL);
INSERT INTO "guests" VALUES('375eb2b2426619693b017032','Other',1.798552839336029768e+09,NULL);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	table_number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('gbtcdkzpkjcf48fjuuswve',1,1,'{"format":2,"number":1,"table":1,"rules":{"ante":0,"small_blind":25,"big_blind":50,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["West","South","North","East"],"members":["m4","m2","m1","m3"],"guests":["a6de5173165682dd1131881c","584fceac4cebfdf989aa11ef","a2f5a1b3e2e391d8f1d9d314","998db9eafeb582a175fa2326"],"seats":[1,2,3,4],"starting_stacks":[1000,1000,1000,1000],"stacks":[975,1125,950,950],"cards":[["As"],["Kd","9d"],["Jd","4d"],["6c","Ad"]],"history":[["Posted",0,"small blind",25,false],["Posted",1,"big blind",50,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null],["Dealt",3,0,null],["Acted",2,"call",50,50,false],["Acted",3,"call",50,50,false],["Acted",0,"fold",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",1,1,"9d"],["Dealt",2,1,"4d"],["Dealt",3,1,"Ad"],["Acted",1,"check",0,0,false],["Acted",2,"check",0,0,false],["Acted",3,"check",0,0,false],["PhaseBegan","draw"],["Acted",1,"stand",0,0,false],["Acted",2,"stand",0,0,false],["Acted",3,"stand",0,0,false],["PhaseBegan","round 3"],["Acted",1,"check",0,0,false],["Acted",2,"check",0,0,false],["Acted",3,"check",0,0,false],["PhaseBegan","showdown"],["Showed",1,["Kd","9d"]],["Showed",2,["Jd","4d"]],["Showed",3,["6c","Ad"]],["Awarded",0,[1,2,3],[1],[175]]]}');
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
INSERT INTO "history" VALUES('a6de5173165682dd1131881c','gbtcdkzpkjcf48fjuuswve',1,1.79855283930268049241e+09,0,NULL,NULL);
INSERT INTO "history" VALUES('584fceac4cebfdf989aa11ef','gbtcdkzpkjcf48fjuuswve',1,1.79855283930268049241e+09,1,NULL,NULL);
INSERT INTO "history" VALUES('a2f5a1b3e2e391d8f1d9d314','gbtcdkzpkjcf48fjuuswve',1,1.79855283930268049241e+09,2,NULL,NULL);
INSERT INTO "history" VALUES('998db9eafeb582a175fa2326','gbtcdkzpkjcf48fjuuswve',1,1.79855283930268049241e+09,3,NULL,NULL);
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
INSERT INTO "ledger" VALUES('gbtcdkzpkjcf48fjuuswve',10,0,'m1','buy_in',1000);
INSERT INTO "ledger" VALUES('gbtcdkzpkjcf48fjuuswve',10,1,'m2','buy_in',1000);
INSERT INTO "ledger" VALUES('gbtcdkzpkjcf48fjuuswve',10,2,'m3','buy_in',1000);
INSERT INTO "ledger" VALUES('gbtcdkzpkjcf48fjuuswve',10,3,'m4','buy_in',1000);
INSERT INTO "ledger" VALUES('gbtcdkzpkjcf48fjuuswve',25,0,'m4','cash_out',-975);
INSERT INTO "ledger" VALUES('bqtqwuh9by4kdwax6ajmx4',2,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('bqtqwuh9by4kdwax6ajmx4',3,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('bqtqwuh9by4kdwax6ajmx4',7,1,'m1','cash_out',-2000);
INSERT INTO "ledger" VALUES('bqtqwuh9by4kdwax6ajmx4',7,2,'m2','cash_out',-2000);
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
INSERT INTO "memberships" VALUES('a2f5a1b3e2e391d8f1d9d314','gbtcdkzpkjcf48fjuuswve',1);
INSERT INTO "memberships" VALUES('584fceac4cebfdf989aa11ef','gbtcdkzpkjcf48fjuuswve',2);
INSERT INTO "memberships" VALUES('998db9eafeb582a175fa2326','gbtcdkzpkjcf48fjuuswve',3);
INSERT INTO "memberships" VALUES('a6de5173165682dd1131881c','gbtcdkzpkjcf48fjuuswve',4);
INSERT INTO "memberships" VALUES('375eb2b2426619693b017032','gbtcdkzpkjcf48fjuuswve',3);
INSERT INTO "memberships" VALUES('a2f5a1b3e2e391d8f1d9d314','bqtqwuh9by4kdwax6ajmx4',1);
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
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','member',1,'{"format":2,"id":"m1","name":"North","guest":"a2f5a1b3e2e391d8f1d9d314","former_guests":[],"bot":null,"is_program":false,"nodes":["2801223a"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"receipts":["6e2c63ede98d015b"],"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":1,"withdrawal":null,"void_entries":0}');
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','entry',1,'{"format":2,"number":1,"member":"m1","attempt":1,"re_entries_used":0,"state":"playing","table":1,"withdrawn":false,"outlasted":null,"tied":1,"prize":null,"final_chips":0}');
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','member',2,'{"format":2,"id":"m2","name":"South","guest":"584fceac4cebfdf989aa11ef","former_guests":[],"bot":null,"is_program":false,"nodes":["2801223a"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"receipts":[],"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":2,"withdrawal":null,"void_entries":0}');
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','entry',2,'{"format":2,"number":2,"member":"m2","attempt":1,"re_entries_used":0,"state":"playing","table":1,"withdrawn":false,"outlasted":null,"tied":1,"prize":null,"final_chips":0}');
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','member',3,'{"format":2,"id":"m3","name":"East","guest":"375eb2b2426619693b017032","former_guests":["998db9eafeb582a175fa2326"],"bot":null,"is_program":false,"nodes":["2801223a"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"receipts":[],"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":3,"withdrawal":null,"void_entries":0}');
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','entry',3,'{"format":2,"number":3,"member":"m3","attempt":1,"re_entries_used":0,"state":"playing","table":1,"withdrawn":false,"outlasted":null,"tied":1,"prize":null,"final_chips":0}');
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','member',4,'{"format":2,"id":"m4","name":"West","guest":"a6de5173165682dd1131881c","former_guests":[],"bot":null,"is_program":false,"nodes":["2801223a"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":false,"receipts":[],"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":1}');
INSERT INTO "parts" VALUES('gbtcdkzpkjcf48fjuuswve','table',1,'{"format":2,"number":1,"seating":{"rules":{"ante":0,"small_blind":25,"big_blind":50,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"wait_for_big_blind":false,"players":[{"name":"m2","seat":2,"stack":1125,"sitting_out":false,"waiting":false},{"name":"m1","seat":3,"stack":950,"sitting_out":false,"waiting":false},{"name":"m3","seat":4,"stack":950,"sitting_out":false,"waiting":false}],"button":2,"last_big_blind":"m3","dealt_in":["m1","m3","m2"]},"hand_number":2,"lineup":[{"member":"m1","name":"North","seat":3,"guest":"a2f5a1b3e2e391d8f1d9d314"},{"member":"m3","name":"East","seat":4,"guest":"998db9eafeb582a175fa2326"},{"member":"m2","name":"South","seat":2,"guest":"584fceac4cebfdf989aa11ef"}],"turn_began":null,"turn_spent":0.004420757293701172,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":2,"hand":{"number":2,"table":1,"rules":{"ante":0,"small_blind":25,"big_blind":50,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","East","South"],"members":["m1","m3","m2"],"guests":["a2f5a1b3e2e391d8f1d9d314","998db9eafeb582a175fa2326","584fceac4cebfdf989aa11ef"],"seats":[3,4,2],"starting_stacks":[950,950,1125],"stacks":[925,900,1125],"cards":[["As"],["Kd"],["5c"]],"history":[["Posted",0,"small blind",25,false],["Posted",1,"big blind",50,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null]]}}');
INSERT INTO "parts" VALUES('bqtqwuh9by4kdwax6ajmx4','table',1,'{"format":2,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"wait_for_big_blind":true,"players":[],"button":1,"last_big_blind":"m2","dealt_in":[]},"hand_number":1,"lineup":[],"turn_began":null,"turn_spent":0.0,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":0}');
INSERT INTO "parts" VALUES('bqtqwuh9by4kdwax6ajmx4','member',1,'{"format":2,"id":"m1","name":"North","guest":"a2f5a1b3e2e391d8f1d9d314","former_guests":[],"bot":null,"is_program":false,"nodes":["2801223a"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":false,"receipts":[],"bought":2000,"cashed_out":2000,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0}');
INSERT INTO "parts" VALUES('bqtqwuh9by4kdwax6ajmx4','member',2,'{"format":2,"id":"m2","name":"Heron","guest":null,"former_guests":[],"bot":"caller","is_program":false,"nodes":[],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":false,"receipts":[],"bought":2000,"cashed_out":2000,"pending_chips":0,"pending_correction":0,"entry":null,"withdrawal":null,"void_entries":0}');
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
INSERT INTO "rooms" VALUES('gbtcdkzpkjcf48fjuuswve',32,'{"format":2,"kind":"tournament","room":{"settings":{"name":"North''s tournament","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":30,"time_bank":60,"pace":"instant","players":5,"stack":1000,"preset":"regular","minutes":null,"levels_by":"minutes","levels":[{"big_blind":50,"minutes":60,"hands":null,"break_after":0,"small_blind":25,"ante":0},{"big_blind":150,"minutes":60,"hands":null,"break_after":0,"small_blind":75,"ante":37}],"payouts":[10000,10000,10000],"buy_in":100,"prize_pool":null,"prizes_in":"chips","late_entry":2,"re_entries":0,"start_when_full":false,"fill_with":null},"host":"m1","absent_host":null,"status":"paused","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"The tournament begins: 4 players at 1 table."},{"id":2,"member":null,"name":null,"text":"The host is withdrawing West after this hand."},{"id":3,"member":null,"name":null,"text":"The host withdrew West, whose 975 chips leave play."},{"id":4,"member":null,"name":null,"text":"The host paused the game."},{"id":5,"member":null,"name":null,"text":"The host made a link back to East''s seat."},{"id":6,"member":null,"name":null,"text":"The host gave East''s seat to another device."}],"members_made":4,"hands_dealt":2,"hands_called_off":0,"restored":null,"seat_requests":[],"levels":[{"big_blind":50,"minutes":60,"hands":null,"break_after":0,"small_blind":25,"ante":0},{"big_blind":150,"minutes":60,"hands":null,"break_after":0,"small_blind":75,"ante":37}],"level_index":0,"on_break":false,"clock_spent":0.09740543365478516,"clock_since":null,"level_hands_left":0,"entry_open":true,"entries_made":4,"entries_placed":0,"tables_made":1,"chips_in_play":3025,"people_entered":3,"bots_entered":0,"people_left":3,"hand_for_hand":false,"fallen":[],"ended_by":null,"rematch":null,"screen_key":"d2921be3253f6518"}}',1.79855283936582398414e+09,NULL,NULL);
INSERT INTO "rooms" VALUES('bqtqwuh9by4kdwax6ajmx4',7,'{"format":2,"kind":"cash","room":{"settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":null,"time_bank":60,"pace":"normal","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"ended","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2,000."},{"id":2,"member":null,"name":null,"text":"The host called off the hand, and its chips went back."},{"id":3,"member":null,"name":null,"text":"The game is over."}],"members_made":2,"hands_dealt":1,"hands_called_off":1,"restored":null,"seat_requests":[],"next_settings":null}}',1.79855283937835240364e+09,NULL,NULL);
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
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('2bbcf5598aa95052330ef572fa785aad52b36f5f51e69c428861ead64e5b25b9','a2f5a1b3e2e391d8f1d9d314',1.79855283909959840771e+09);
INSERT INTO "tokens" VALUES('856c9ff27eff073ac3057ed9bfe963dacfe1d7b26c5301a8136dffb77754a7ee','584fceac4cebfdf989aa11ef',1.79855283911409115794e+09);
INSERT INTO "tokens" VALUES('65a4c1ff21842283efd6ffe54a7a35088aefaa0d4cf7f86a589c566680576b63','998db9eafeb582a175fa2326',1.79855283912001109123e+09);
INSERT INTO "tokens" VALUES('ff21d9000d1e8d3019077b1f7643af583fd14a64e7ca7caaf7100a933fbb1673','a6de5173165682dd1131881c',1.79855283912443566322e+09);
INSERT INTO "tokens" VALUES('825316d64b9964c71e21f51641fb430cde0d00f51236d65ccb60390bc51d6b93','375eb2b2426619693b017032',1.798552839336029768e+09);
INSERT INTO "tokens" VALUES('424e6a83d50ac60eccde0ce2efcc2ceaf4fd99531434b99afbbaab5592b012b5','375eb2b2426619693b017032',1.79855283936174678797e+09);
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
COMMIT;
