-- token UbvAXFA0vPTCEIUGv6XhybLMcfg02HETSb5Sp21PXfs is North's, in this sample only.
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
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',1,1800000000.0,'{"format":1,"events":[["Entered","81f97bfe2f3ffa5d45e0e66c","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',2,1800000000.0,'{"format":1,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2000."]],"tables":{}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',5,1800000000.0,'{"format":1,"events":[["Entered","37df683e530e528786b187c4","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',6,1800000000.0,'{"format":1,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2000."]],"tables":{}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',7,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',8,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"call",10,20,false]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',9,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',10,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',11,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","draw"]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',12,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"hit",0,0,false],["Dealt",0,2,null]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',13,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',14,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',15,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',16,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["As","5s","4c"]],["Showed",1,["Kd","9d"]],["Awarded",0,[0,1],[0],[50]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',19,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["HandBegan",2],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',20,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"raise",30,40,false]]}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',21,1800000000.0,'{"format":1,"events":[["ChipsMoved","m3","buy_in",2000],["ChatLine",3,null,null,"The host added the bot Heron."]],"tables":{}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',22,1800000000.0,'{"format":1,"events":[["ChatLine",4,null,null,"The host is changing the game''s settings after this hand."]],"tables":{}}');
INSERT INTO "events" VALUES('cuxqpjmfz76u3b67hksmcq',23,1800000000.0,'{"format":1,"events":[["ChatLine",5,"m2","South","good luck"]],"tables":{}}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('81f97bfe2f3ffa5d45e0e66c','North',1800000000.0);
INSERT INTO "guests" VALUES('37df683e530e528786b187c4','South',1800000000.0);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	table_number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('cuxqpjmfz76u3b67hksmcq',1,1,'{"format":1,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["81f97bfe2f3ffa5d45e0e66c","37df683e530e528786b187c4"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[2025,1975],"cards":[["As","5s","4c"],["Kd","9d"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"call",10,20,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","draw"],["Acted",0,"hit",0,0,false],["Dealt",0,2,null],["Acted",0,"stand",0,0,false],["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["As","5s","4c"]],["Showed",1,["Kd","9d"]],["Awarded",0,[0,1],[0],[50]]]}');
CREATE TABLE ledger (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	entry INTEGER NOT NULL, 
	member VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (room, seq, entry)
);
INSERT INTO "ledger" VALUES('cuxqpjmfz76u3b67hksmcq',2,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('cuxqpjmfz76u3b67hksmcq',6,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('cuxqpjmfz76u3b67hksmcq',21,0,'m3','buy_in',2000);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32), 
	room VARCHAR(32), 
	member VARCHAR(16), 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "links" VALUES('2cd2b9e6c3c3906863af39db0868265baf7bff76a2041cdc5e2d9e554f988811','81f97bfe2f3ffa5d45e0e66c',NULL,NULL,1800000900.0);
CREATE TABLE memberships (
	guest VARCHAR(32) NOT NULL, 
	room VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	PRIMARY KEY (guest, room)
);
INSERT INTO "memberships" VALUES('81f97bfe2f3ffa5d45e0e66c','cuxqpjmfz76u3b67hksmcq',1);
INSERT INTO "memberships" VALUES('37df683e530e528786b187c4','cuxqpjmfz76u3b67hksmcq',2);
CREATE TABLE parts (
	room VARCHAR(32) NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, kind, number)
);
INSERT INTO "parts" VALUES('cuxqpjmfz76u3b67hksmcq','table',1,'{"format":1,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[{"name":"m1","seat":0,"stack":2025,"sitting_out":false,"waiting":false},{"name":"m2","seat":1,"stack":1975,"sitting_out":false,"waiting":false},{"name":"m3","seat":2,"stack":2000,"sitting_out":false,"waiting":true}],"button":0,"last_big_blind":"m1","dealt_in":["m2","m1"]},"hand_number":2,"lineup":[{"member":"m2","name":"South","seat":1,"guest":"37df683e530e528786b187c4"},{"member":"m1","name":"North","seat":0,"guest":"81f97bfe2f3ffa5d45e0e66c"}],"turn_began":1800000000.0,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":0,"hand":{"number":2,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["South","North"],"members":["m2","m1"],"guests":["37df683e530e528786b187c4","81f97bfe2f3ffa5d45e0e66c"],"seats":[1,0],"starting_stacks":[1975,2025],"stacks":[1930,2000],"cards":[["As"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"raise",30,40,false]]}}');
INSERT INTO "parts" VALUES('cuxqpjmfz76u3b67hksmcq','member',1,'{"format":1,"id":"m1","name":"North","guest":"81f97bfe2f3ffa5d45e0e66c","bot":null,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"bought":2000,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null}');
INSERT INTO "parts" VALUES('cuxqpjmfz76u3b67hksmcq','member',2,'{"format":1,"id":"m2","name":"South","guest":"37df683e530e528786b187c4","bot":null,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"bought":2000,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null}');
INSERT INTO "parts" VALUES('cuxqpjmfz76u3b67hksmcq','member',3,'{"format":1,"id":"m3","name":"Heron","guest":null,"bot":"caller","connected":false,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":false,"bought":2000,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null}');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	head TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('cuxqpjmfz76u3b67hksmcq',23,'{"format":1,"kind":"cash","room":{"settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"normal","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"running","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2000."},{"id":3,"member":null,"name":null,"text":"The host added the bot Heron."},{"id":4,"member":null,"name":null,"text":"The host is changing the game''s settings after this hand."},{"id":5,"member":"m2","name":"South","text":"good luck"}],"members_made":3,"hands_dealt":2,"next_settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":60,"time_bank":60,"pace":"normal","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true}}}',1800000000.0);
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
INSERT INTO "tokens" VALUES('6cd40cd4d7c940c7ef56dc95d6eedace6827463408fa24c9179ebcd296851530','81f97bfe2f3ffa5d45e0e66c',1800000000.0);
INSERT INTO "tokens" VALUES('e6e7566e5d5483abbd2747145c455e51aa289b54694d0330383f8b3e0e7ef497','37df683e530e528786b187c4',1800000000.0);
CREATE INDEX ix_tokens_guest ON tokens (guest);
CREATE INDEX ix_links_expires_at ON links (expires_at);
CREATE INDEX ix_memberships_room ON memberships (room);
CREATE INDEX ix_hands_at_table ON hands (room, table_number, number);
COMMIT;
