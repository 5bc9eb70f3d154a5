-- token Q3Tl3my5yUpiZT7hYkrhblG_QDnKPz1NLhnLJsm4-4M is North's, in this sample only.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE events (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, seq)
);
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',1,1800000000.0,'{"format":1,"events":[["Entered","537369bf3a4226c986559458"],["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2000."]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',3,1800000000.0,'{"format":1,"events":[["Entered","eba6a7dbbf2c846b394a924a"]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',4,1800000000.0,'{"format":1,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2000."]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',5,1800000000.0,'{"format":1,"events":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',6,1800000000.0,'{"format":1,"events":[["Acted",0,"call",10,20,false]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',7,1800000000.0,'{"format":1,"events":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',8,1800000000.0,'{"format":1,"events":[["Acted",0,"check",0,0,false]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',9,1800000000.0,'{"format":1,"events":[["Acted",1,"check",0,0,false],["PhaseBegan","draw"]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',10,1800000000.0,'{"format":1,"events":[["Acted",0,"hit",0,0,false],["Dealt",0,2,null]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',11,1800000000.0,'{"format":1,"events":[["Acted",0,"stand",0,0,false]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',12,1800000000.0,'{"format":1,"events":[["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',13,1800000000.0,'{"format":1,"events":[["Acted",0,"check",0,0,false]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',14,1800000000.0,'{"format":1,"events":[["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["As","5s","4c"]],["Showed",1,["Kd","9d"]],["Awarded",0,[0,1],[0],[50]],["HandFinished",1]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',17,1800000000.0,'{"format":1,"events":[["HandBegan",2],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',18,1800000000.0,'{"format":1,"events":[["Acted",0,"raise",30,40,false]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',19,1800000000.0,'{"format":1,"events":[["ChipsMoved","m3","buy_in",2000],["ChatLine",3,null,null,"The host added the bot Heron."]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',20,1800000000.0,'{"format":1,"events":[["ChatLine",4,null,null,"The host is changing the game''s settings after this hand."]]}');
INSERT INTO "events" VALUES('j8guab3d22nawhzspddsx9',21,1800000000.0,'{"format":1,"events":[["ChatLine",5,"m2","South","good luck"]]}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('537369bf3a4226c986559458','North',1800000000.0);
INSERT INTO "guests" VALUES('eba6a7dbbf2c846b394a924a','South',1800000000.0);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('j8guab3d22nawhzspddsx9',1,'{"format":1,"number":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["537369bf3a4226c986559458","eba6a7dbbf2c846b394a924a"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[2025,1975],"cards":[["As","5s","4c"],["Kd","9d"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"call",10,20,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","draw"],["Acted",0,"hit",0,0,false],["Dealt",0,2,null],["Acted",0,"stand",0,0,false],["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["As","5s","4c"]],["Showed",1,["Kd","9d"]],["Awarded",0,[0,1],[0],[50]]]}');
CREATE TABLE ledger (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	entry INTEGER NOT NULL, 
	member VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (room, seq, entry)
);
INSERT INTO "ledger" VALUES('j8guab3d22nawhzspddsx9',1,1,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('j8guab3d22nawhzspddsx9',4,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('j8guab3d22nawhzspddsx9',19,0,'m3','buy_in',2000);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32), 
	room VARCHAR(32), 
	member VARCHAR(16), 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "links" VALUES('59ad9acd70f6d56bf5499f37002fd11ff3b4d1528f8ae3da0657bcf40222af0f','537369bf3a4226c986559458',NULL,NULL,1800000900.0);
CREATE TABLE memberships (
	guest VARCHAR(32) NOT NULL, 
	room VARCHAR(32) NOT NULL, 
	PRIMARY KEY (guest, room)
);
INSERT INTO "memberships" VALUES('537369bf3a4226c986559458','j8guab3d22nawhzspddsx9');
INSERT INTO "memberships" VALUES('eba6a7dbbf2c846b394a924a','j8guab3d22nawhzspddsx9');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	snapshot TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('j8guab3d22nawhzspddsx9',21,'{"format":1,"room":{"settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"clock":30,"time_bank":60,"wait_for_big_blind":true,"pace":"normal"},"table":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[{"name":"m1","seat":0,"stack":2025,"sitting_out":false,"waiting":false},{"name":"m2","seat":1,"stack":1975,"sitting_out":false,"waiting":false},{"name":"m3","seat":2,"stack":2000,"sitting_out":false,"waiting":true}],"button":0,"last_big_blind":"m1","dealt_in":["m2","m1"]},"host":"m1","members":{"m1":{"id":"m1","name":"North","guest":"537369bf3a4226c986559458","bot":null,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"bought":2000,"cashed_out":0,"has_played":true,"pending_chips":0,"pending_correction":0},"m2":{"id":"m2","name":"South","guest":"eba6a7dbbf2c846b394a924a","bot":null,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"bought":2000,"cashed_out":0,"has_played":true,"pending_chips":0,"pending_correction":0},"m3":{"id":"m3","name":"Heron","guest":null,"bot":"caller","connected":false,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"bought":2000,"cashed_out":0,"has_played":true,"pending_chips":0,"pending_correction":0}},"members_made":3,"absent_host":null,"status":"running","locked":false,"ending":false,"next_settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"clock":60,"time_bank":60,"wait_for_big_blind":true,"pace":"normal"},"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2000."},{"id":3,"member":null,"name":null,"text":"The host added the bot Heron."},{"id":4,"member":null,"name":null,"text":"The host is changing the game''s settings after this hand."},{"id":5,"member":"m2","name":"South","text":"good luck"}],"hand_number":2,"lineup":[{"member":"m2","name":"South","seat":1,"guest":"eba6a7dbbf2c846b394a924a"},{"member":"m1","name":"North","seat":0,"guest":"537369bf3a4226c986559458"}],"turn_began":1800000000.0,"bot_due":0.0,"result_until":null,"read_result":[]},"hand":{"number":2,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["South","North"],"members":["m2","m1"],"guests":["eba6a7dbbf2c846b394a924a","537369bf3a4226c986559458"],"seats":[1,0],"starting_stacks":[1975,2025],"stacks":[1930,2000],"cards":[["As"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"raise",30,40,false]]}}',1800000000.0);
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('3e092a8efa000088485f39031ea8d5c175c303a8201601f583de5c4880618be6','537369bf3a4226c986559458',1800000000.0);
INSERT INTO "tokens" VALUES('947ef241da5b31f95dcbbc7f8bf8e33041fbfede0c9744997b4844717d24841e','eba6a7dbbf2c846b394a924a',1800000000.0);
CREATE INDEX ix_tokens_guest ON tokens (guest);
CREATE INDEX ix_links_expires_at ON links (expires_at);
COMMIT;
