-- token AVpVh76VdCu7NttmUowSDYBO2Y4Mpqjya2-8Z3iQDIc is North's, in this sample only.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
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
INSERT INTO "drills" VALUES('fdf0fa1a15bc0415b68dd8c8','5jk5fg6zzjbe6f62ubucxb.1.9','5jk5fg6zzjbe6f62ubucxb','opening','own',4,1.69140625,NULL,'format = 1
variant = "HBJ"
ante = 5
small_blind = 10
big_blind = 20
players = ["North", "South"]
starting_stacks = [2000, 2000]
actions = [
  "d dh p1 As", "d dh p2 ??",
  "p1 cc", "p2 cc",
  "d dh p1 5s", "d dh p2 9d",
  "p1 cc", "p2 cbr 40",
]
');
CREATE TABLE events (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, seq)
);
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',1,1800000000.0,'{"format":1,"events":[["Entered","fdf0fa1a15bc0415b68dd8c8","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',2,1800000000.0,'{"format":1,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2000."]],"tables":{}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',5,1800000000.0,'{"format":1,"events":[["Entered","a47366118e58b110f77db90c","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',6,1800000000.0,'{"format":1,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2000."]],"tables":{}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',7,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',8,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"call",10,20,false]]}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',9,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"]]}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',10,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',11,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"bet",40,40,false]]}}');
INSERT INTO "events" VALUES('5jk5fg6zzjbe6f62ubucxb',12,1800000000.0,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"fold",0,0,false],["Returned",1,40],["Awarded",0,[1],[1],[50]],["HandFinished",1]]}}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('fdf0fa1a15bc0415b68dd8c8','North',1800000000.0);
INSERT INTO "guests" VALUES('a47366118e58b110f77db90c','South',1800000000.0);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	table_number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('5jk5fg6zzjbe6f62ubucxb',1,1,'{"format":1,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["fdf0fa1a15bc0415b68dd8c8","a47366118e58b110f77db90c"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[1975,2025],"cards":[["As","5s"],["Kd","9d"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"call",10,20,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"],["Acted",0,"check",0,0,false],["Acted",1,"bet",40,40,false],["Acted",0,"fold",0,0,false],["Returned",1,40],["Awarded",0,[1],[1],[50]]]}');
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
INSERT INTO "history" VALUES('fdf0fa1a15bc0415b68dd8c8','5jk5fg6zzjbe6f62ubucxb',1,1800000000.0,0,NULL,'{"format":1,"decisions":3,"loss_bb":1.69140625,"mistakes":[{"action":9,"phase":"round 2","holding":"A\u2660 5\u2660, soft 16","played":"Fold","loss_bb":1.69140625,"grade":"blunder","exact":true}]}');
INSERT INTO "history" VALUES('a47366118e58b110f77db90c','5jk5fg6zzjbe6f62ubucxb',1,1800000000.0,1,NULL,NULL);
INSERT INTO "history" VALUES('fdf0fa1a15bc0415b68dd8c8','1337a974c6cf93e364a2edb0',1,1800000000.0,0,'format = 1
variant = "HBJ"
ante = 5
small_blind = 10
big_blind = 20
starting_stacks = [2000, 2000, 2000]
actions = [
  "d dh p1 As", "d dh p2 7c", "d dh p3 Kd",
  "p3 cbr 40", "p1 cc", "p2 f",
  "d dh p1 Js", "d dh p3 5h",
  "p1 cc", "p3 cc",
  "p1 stand", "p3 hit", "d dh p3 9c", "p3 stand",
  "p1 cc", "p3 cbr 200 # a bluff with 24", "p1 cc",
]
finishing_stacks = [2270, 1975, 1755]
',NULL);
CREATE TABLE ledger (
	room VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	entry INTEGER NOT NULL, 
	member VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (room, seq, entry)
);
INSERT INTO "ledger" VALUES('5jk5fg6zzjbe6f62ubucxb',2,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('5jk5fg6zzjbe6f62ubucxb',6,0,'m2','buy_in',2000);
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
INSERT INTO "memberships" VALUES('fdf0fa1a15bc0415b68dd8c8','5jk5fg6zzjbe6f62ubucxb',1);
INSERT INTO "memberships" VALUES('a47366118e58b110f77db90c','5jk5fg6zzjbe6f62ubucxb',2);
CREATE TABLE parts (
	room VARCHAR(32) NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, kind, number)
);
INSERT INTO "parts" VALUES('5jk5fg6zzjbe6f62ubucxb','table',1,'{"format":1,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"wait_for_big_blind":true,"players":[{"name":"m1","seat":0,"stack":1975,"sitting_out":false,"waiting":false},{"name":"m2","seat":1,"stack":2025,"sitting_out":false,"waiting":false}],"button":1,"last_big_blind":"m2","dealt_in":[]},"hand_number":1,"lineup":[{"member":"m1","name":"North","seat":0,"guest":"fdf0fa1a15bc0415b68dd8c8"},{"member":"m2","name":"South","seat":1,"guest":"a47366118e58b110f77db90c"}],"turn_began":null,"bot_due":0.0,"result_until":1800000004.5,"read_result":[],"level":0,"hands_at_level":0,"hand":{"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["fdf0fa1a15bc0415b68dd8c8","a47366118e58b110f77db90c"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[1975,2025],"cards":[["As","5s"],["Kd","9d"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"call",10,20,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"5s"],["Dealt",1,1,"9d"],["Acted",0,"check",0,0,false],["Acted",1,"bet",40,40,false],["Acted",0,"fold",0,0,false],["Returned",1,40],["Awarded",0,[1],[1],[50]]]}}');
INSERT INTO "parts" VALUES('5jk5fg6zzjbe6f62ubucxb','member',1,'{"format":1,"id":"m1","name":"North","guest":"fdf0fa1a15bc0415b68dd8c8","bot":null,"is_program":false,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"bought":2000,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null}');
INSERT INTO "parts" VALUES('5jk5fg6zzjbe6f62ubucxb','member',2,'{"format":1,"id":"m2","name":"South","guest":"a47366118e58b110f77db90c","bot":null,"is_program":false,"connected":true,"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60.0,"has_played":true,"has_acted":true,"bought":2000,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null}');
CREATE TABLE progress (
	guest VARCHAR(32) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (guest)
);
INSERT INTO "progress" VALUES('fdf0fa1a15bc0415b68dd8c8','{"format":1,"tutorial":"done","hints":false,"scores":{"opening":{"answered":1,"right":0,"loss_bb":1.69140625,"recent":[1.69140625]}}}');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL, 
	seq BIGINT NOT NULL, 
	head TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('5jk5fg6zzjbe6f62ubucxb',12,'{"format":1,"kind":"cash","room":{"settings":{"name":"North''s game","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":3,"clock":30,"time_bank":60,"pace":"normal","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"running","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2000."}],"members_made":2,"hands_dealt":1,"next_settings":null}}',1800000000.0);
CREATE TABLE shares (
	id VARCHAR(32) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	session VARCHAR(32) NOT NULL, 
	player INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shares" VALUES('6fcb522cf9f1b98354120078','fdf0fa1a15bc0415b68dd8c8','5jk5fg6zzjbe6f62ubucxb',0,'format = 1
variant = "HBJ"
ante = 5
small_blind = 10
big_blind = 20
players = ["North", "South"]
starting_stacks = [2000, 2000]
actions = [
  "d dh p1 As", "d dh p2 ??",
  "p1 cc", "p2 cc",
  "d dh p1 5s", "d dh p2 9d",
  "p1 cc", "p2 cbr 40", "p1 f",
]
finishing_stacks = [1975, 2025]
hand = 1
seats = [1, 2]
');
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
INSERT INTO "tokens" VALUES('88d4d46cc185b301a01db530f6bb709685b3e62afb087a62b75712e3ea5a8aae','fdf0fa1a15bc0415b68dd8c8',1800000000.0);
INSERT INTO "tokens" VALUES('0405545e5927b9c8825b18a13fce2d4e04667151900468fbfc2ca095788e555d','a47366118e58b110f77db90c',1800000000.0);
CREATE TABLE uploads (
	guest VARCHAR(32) NOT NULL, 
	id VARCHAR(32) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (guest, id)
);
INSERT INTO "uploads" VALUES('fdf0fa1a15bc0415b68dd8c8','1337a974c6cf93e364a2edb0','{"format":1,"name":"mine.hbj","player":"p1","players":["p1","p2","p3"],"problems":[],"hands":1}');
CREATE INDEX ix_tokens_guest ON tokens (guest);
CREATE INDEX ix_links_expires_at ON links (expires_at);
CREATE INDEX ix_memberships_room ON memberships (room);
CREATE INDEX ix_hands_at_table ON hands (room, table_number, number);
CREATE INDEX ix_shares_guest ON shares (guest);
COMMIT;
