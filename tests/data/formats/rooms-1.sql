-- token uH4l13W59Z19aSfxaGjjsEgGaPafMJiMjrXUq4aAWw8 is North's, in this sample only.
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
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',1,1800000000.0,'{"format":1,"events":[["Entered","4b782cdad8ecb45c74a26bf5"],["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2000."]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',3,1800000000.0,'{"format":1,"events":[["Entered","d993ea11c673ac79b6dd3d9f"]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',4,1800000000.0,'{"format":1,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2000."]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',5,1800000000.0,'{"format":1,"events":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',6,1800000000.0,'{"format":1,"events":[["Acted",0,"call",10,20,false]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',7,1800000000.0,'{"format":1,"events":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',8,1800000000.0,'{"format":1,"events":[["Acted",0,"check",0,0,false]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',9,1800000000.0,'{"format":1,"events":[["Acted",1,"check",0,0,false],["PhaseBegan","draw"]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',10,1800000000.0,'{"format":1,"events":[["Acted",0,"hit",0,0,false],["Dealt",0,2,null]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',11,1800000000.0,'{"format":1,"events":[["Acted",0,"stand",0,0,false]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',12,1800000000.0,'{"format":1,"events":[["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',13,1800000000.0,'{"format":1,"events":[["Acted",0,"check",0,0,false]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',14,1800000000.0,'{"format":1,"events":[["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["As","5s","4c"]],["Showed",1,["Kd","9d"]],["Awarded",0,[0,1],[0],[50]],["HandFinished",1]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',17,1800000000.0,'{"format":1,"events":[["HandBegan",2],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',18,1800000000.0,'{"format":1,"events":[["Acted",0,"raise",30,40,false]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',19,1800000000.0,'{"format":1,"events":[["ChipsMoved","m3","buy_in",2000],["ChatLine",3,null,null,"The host added the bot Heron."]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',20,1800000000.0,'{"format":1,"events":[["ChatLine",4,null,null,"The host is changing the game''s settings after this hand."]]}');
INSERT INTO "events" VALUES('ybwsqj6pcpxzpq82twpnyd',21,1800000000.0,'{"format":1,"events":[["ChatLine",5,"m2","South","good luck"]]}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('4b782cdad8ecb45c74a26bf5','North',1800000000.0);
INSERT INTO "guests" VALUES('d993ea11c673ac79b6dd3d9f','South',1800000000.0);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('ybwsqj6pcpxzpq82twpnyd',1,'{"format":1,"number":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["4b782cdad8ecb45c74a26bf5","d993ea11c673ac79b6dd3d9f"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[2025,1975],"cards":[["As","5s","4c"],["Kd","9d"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"call",10,20,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","draw"],["Acted",0,"hit",0,0,false],["Dealt",0,2,null],["Acted",0,"stand",0,0,false],["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["As","5s","4c"]],["Showed",1,["Kd","9d"]],["Awarded",0,[0,1],[0],[50]]]}');
CREATE TABLE ledger (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	entry INTEGER NOT NULL, 
	member VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (room, seq, entry)
);
INSERT INTO "ledger" VALUES('ybwsqj6pcpxzpq82twpnyd',1,1,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('ybwsqj6pcpxzpq82twpnyd',4,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('ybwsqj6pcpxzpq82twpnyd',19,0,'m3','buy_in',2000);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32), 
	room VARCHAR(32), 
	member VARCHAR(16), 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "links" VALUES('dac44f989f00a6e8cc8d97cbe694f8edf7b4536833c1cef15319967f261013b5','4b782cdad8ecb45c74a26bf5',NULL,NULL,1800000900.0);
CREATE TABLE memberships (
	guest VARCHAR(32) NOT NULL, 
	room VARCHAR(32) NOT NULL, 
	PRIMARY KEY (guest, room)
);
INSERT INTO "memberships" VALUES('4b782cdad8ecb45c74a26bf5','ybwsqj6pcpxzpq82twpnyd');
INSERT INTO "memberships" VALUES('d993ea11c673ac79b6dd3d9f','ybwsqj6pcpxzpq82twpnyd');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	snapshot TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('ybwsqj6pcpxzpq82twpnyd',21,'{"format":1,"room":{"settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"clock":30,"time_bank":60,"wait_for_big_blind":true,"pace":"normal"},"table":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[{"name":"m1","seat":0,"stack":2025,"sitting_out":false,"waiting":false},{"name":"m2","seat":1,"stack":1975,"sitting_out":false,"waiting":false},{"name":"m3","seat":2,"stack":2000,"sitting_out":false,"waiting":true}],"button":0,"last_big_blind":"m1","dealt_in":["m2","m1"]},"host":"m1","members":{"m1":{"id":"m1","name":"North","guest":"4b782cdad8ecb45c74a26bf5","bot":null,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"bought":2000,"cashed_out":0,"has_played":true,"pending_chips":0,"pending_correction":0},"m2":{"id":"m2","name":"South","guest":"d993ea11c673ac79b6dd3d9f","bot":null,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"bought":2000,"cashed_out":0,"has_played":true,"pending_chips":0,"pending_correction":0},"m3":{"id":"m3","name":"Heron","guest":null,"bot":"caller","connected":false,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"bought":2000,"cashed_out":0,"has_played":true,"pending_chips":0,"pending_correction":0}},"members_made":3,"absent_host":null,"status":"running","locked":false,"ending":false,"next_settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"clock":60,"time_bank":60,"wait_for_big_blind":true,"pace":"normal"},"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2000."},{"id":3,"member":null,"name":null,"text":"The host added the bot Heron."},{"id":4,"member":null,"name":null,"text":"The host is changing the game''s settings after this hand."},{"id":5,"member":"m2","name":"South","text":"good luck"}],"hand_number":2,"lineup":[{"member":"m2","name":"South","seat":1,"guest":"d993ea11c673ac79b6dd3d9f"},{"member":"m1","name":"North","seat":0,"guest":"4b782cdad8ecb45c74a26bf5"}],"turn_began":1800000000.0,"bot_due":0.0,"result_until":null,"read_result":[]},"hand":{"number":2,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["South","North"],"members":["m2","m1"],"guests":["d993ea11c673ac79b6dd3d9f","4b782cdad8ecb45c74a26bf5"],"seats":[1,0],"starting_stacks":[1975,2025],"stacks":[1930,2000],"cards":[["As"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"raise",30,40,false]]}}',1800000000.0);
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('f4eee1555560835e01029ae9b0028c00805e78380035f2dcab94efe903482b6d','4b782cdad8ecb45c74a26bf5',1800000000.0);
INSERT INTO "tokens" VALUES('c036858313cbb63eac92587cdfabca4135938c16fb41c52b5072876b2cffa10f','d993ea11c673ac79b6dd3d9f',1800000000.0);
CREATE INDEX ix_tokens_guest ON tokens (guest);
CREATE INDEX ix_links_expires_at ON links (expires_at);
CREATE INDEX ix_memberships_room ON memberships (room);
COMMIT;
