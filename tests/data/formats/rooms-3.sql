-- tokens 6sO1xKgwvN_AFaeHq3xlfoO7LE7LFjsH4VZLr6Q0xKE biZ8HpAsYu9kt9qQ7qIAkQmJ5qJ8-GDdB8feMt96sM0 kNsxmK3Pa5ZwgPA6XhsY4tSAvNChX-hlMT9wSrJaRo8 are North's, South's and East's, here only.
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
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',1,1.7982700262489097118e+09,'{"format":1,"events":[["Entered","42fed4b9753981252f913016","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',2,1.7982700262489097118e+09,'{"format":1,"events":[["ChipsMoved","m1","buy_in",2000],["ChatLine",1,null,null,"North sits down with 2000."]],"tables":{}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',4,1.79827002629651665687e+09,'{"format":1,"events":[["Entered","4a9c459c4c3151c1785f0c16","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',5,1.79827002631097960473e+09,'{"format":1,"events":[["ChipsMoved","m2","buy_in",2000],["ChatLine",2,null,null,"South sits down with 2000."]],"tables":{}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',7,1.7982700263242995739e+09,'{"format":1,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',8,1.7982700263286755085e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"call",10,20,false]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',9,1.79827002633236956597e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"7d"],["Dealt",1,1,"Qs"]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',10,1.79827002633952069288e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',11,1.79827002634301781657e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","draw"]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',12,1.7982700263456792831e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',13,1.79827002635160136225e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',14,1.79827002635429430013e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',15,1798270026.35718,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["9h","7d"]],["Showed",1,["Kd","Qs"]],["Awarded",0,[0,1],[1],[50]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',16,1.79827002636280536655e+09,'{"format":1,"events":[],"tables":{"1":[["HandBegan",2],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',17,1.79827002636821842197e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"call",10,20,false]]}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',18,1.79827002637399196625e+09,'{"format":1,"events":[["ChatLine",3,"m1","North","good luck"]],"tables":{}}');
INSERT INTO "events" VALUES('tjxqgqp2xreqt628vb5gy2',19,1.79827002637718534466e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"raise",20,40,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',1,1.79827002638465595243e+09,'{"format":1,"events":[["Entered","42fed4b9753981252f913016","m1"]],"tables":{}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',4,1.7982700264083483219e+09,'{"format":1,"events":[["Entered","4a9c459c4c3151c1785f0c16","m2"]],"tables":{}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',6,1.79827002641963315009e+09,'{"format":1,"events":[["Entered","84e74d7f53ae85b5ac682046","m3"]],"tables":{}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',8,1.79827002643447875977e+09,'{"format":1,"events":[["Entered","a25874760577bd6b3ef6e3db","m4"]],"tables":{}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',10,1.79827002644540452961e+09,'{"format":1,"events":[["ChipsMoved","m1","buy_in",1000],["ChipsMoved","m2","buy_in",1000],["ChipsMoved","m3","buy_in",1000],["ChipsMoved","m4","buy_in",1000],["Moved","m1",1,3,"entry"],["Moved","m2",1,2,"entry"],["Moved","m3",1,4,"entry"],["Moved","m4",1,1,"entry"],["LevelBegan",1,20],["ChatLine",1,null,null,"The tournament begins: 4 players at 1 table."]],"tables":{}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',11,1.79827002644848823543e+09,'{"format":1,"events":[],"tables":{"1":[["HandBegan",1],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",2,"ante",5,false],["Posted",3,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null],["Dealt",3,0,null]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',12,1.79827002645155572895e+09,'{"format":1,"events":[["ChatLine",2,null,null,"The host is withdrawing West after this hand."]],"tables":{}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',13,1798270026.45498,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"call",20,20,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',14,1.79827002646242666244e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",3,"call",20,20,false],["Acted",0,"fold",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',15,1.79827002646976733205e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",1,1,"Qs"],["Dealt",2,1,"8s"],["Dealt",3,1,"6c"]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',16,1.79827002647747778889e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',17,1.79827002648050403594e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',18,1.7982700264837319851e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",3,"check",0,0,false],["PhaseBegan","draw"]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',19,1.79827002648695707326e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',20,1.7982700264915606976e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',21,1.79827002649592447274e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",3,"stand",0,0,false],["PhaseBegan","round 3"]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',22,1.79827002650853705412e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',23,1.79827002651854062076e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',24,1.79827002652897238732e+09,'{"format":1,"events":[["ChipsMoved","m4","cash_out",-985],["ChatLine",3,null,null,"The host withdrew West, whose 985 chips leave play."],["Placed","m4",4,false]],"tables":{"1":[["Acted",3,"check",0,0,false],["PhaseBegan","showdown"],["Showed",1,["Kd","Qs"]],["Showed",2,["5c","8s"]],["Showed",3,["Jd","6c"]],["Awarded",0,[1,2,3],[1],[90]],["HandFinished",1]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',25,1.79827002654154396053e+09,'{"format":1,"events":[],"tables":{"1":[["HandBegan",2],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",2,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',26,1.79827002655825448035e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"call",20,20,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',27,1.79827002656638288498e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"call",10,20,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',28,1.79827002657426524164e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"7d"],["Dealt",1,1,"Qs"],["Dealt",2,1,"8s"]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',29,1.79827002658224105839e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',30,1.79827002658944106101e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',31,1.79827002659689807887e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"check",0,0,false],["PhaseBegan","draw"]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',32,1.79827002660230755807e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',33,1.79827002661188292504e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"stand",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',34,1.79827002661829328531e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"stand",0,0,false],["PhaseBegan","round 3"]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',35,1.79827002662295746798e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",0,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',36,1.79827002663445043558e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",1,"check",0,0,false]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',37,1.79827002664696335796e+09,'{"format":1,"events":[],"tables":{"1":[["Acted",2,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["9h","7d"]],["Showed",1,["Kd","Qs"]],["Showed",2,["5c","8s"]],["Awarded",0,[0,1,2],[1],[75]],["HandFinished",2]]}}');
INSERT INTO "events" VALUES('x3c9fmqtv7y6p5wnrmfxts',38,1.7982700266554560661e+09,'{"format":1,"events":[],"tables":{"1":[["HandBegan",3],["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",2,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null]]}}');
CREATE TABLE guests (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, seen_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('42fed4b9753981252f913016','North',1.79827002619735169409e+09,NULL);
INSERT INTO "guests" VALUES('4a9c459c4c3151c1785f0c16','South',1.79827002621843528747e+09,NULL);
INSERT INTO "guests" VALUES('84e74d7f53ae85b5ac682046','East',1.79827002622834944724e+09,NULL);
INSERT INTO "guests" VALUES('a25874760577bd6b3ef6e3db','West',1798270026.39858,NULL);
CREATE TABLE hands (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	table_number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (room, number)
);
INSERT INTO "hands" VALUES('tjxqgqp2xreqt628vb5gy2',1,1,'{"format":1,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","South"],"members":["m1","m2"],"guests":["42fed4b9753981252f913016","4a9c459c4c3151c1785f0c16"],"seats":[0,1],"starting_stacks":[2000,2000],"stacks":[1975,2025],"cards":[["9h","7d"],["Kd","Qs"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"call",10,20,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"7d"],["Dealt",1,1,"Qs"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","draw"],["Acted",0,"stand",0,0,false],["Acted",1,"stand",0,0,false],["PhaseBegan","round 3"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["9h","7d"]],["Showed",1,["Kd","Qs"]],["Awarded",0,[0,1],[1],[50]]]}');
INSERT INTO "hands" VALUES('x3c9fmqtv7y6p5wnrmfxts',1,1,'{"format":1,"number":1,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["West","South","North","East"],"members":["m4","m2","m1","m3"],"guests":["a25874760577bd6b3ef6e3db","4a9c459c4c3151c1785f0c16","42fed4b9753981252f913016","84e74d7f53ae85b5ac682046"],"seats":[1,2,3,4],"starting_stacks":[1000,1000,1000,1000],"stacks":[985,1065,975,975],"cards":[["9h"],["Kd","Qs"],["5c","8s"],["Jd","6c"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",2,"ante",5,false],["Posted",3,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null],["Dealt",3,0,null],["Acted",2,"call",20,20,false],["Acted",3,"call",20,20,false],["Acted",0,"fold",0,0,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",1,1,"Qs"],["Dealt",2,1,"8s"],["Dealt",3,1,"6c"],["Acted",1,"check",0,0,false],["Acted",2,"check",0,0,false],["Acted",3,"check",0,0,false],["PhaseBegan","draw"],["Acted",1,"stand",0,0,false],["Acted",2,"stand",0,0,false],["Acted",3,"stand",0,0,false],["PhaseBegan","round 3"],["Acted",1,"check",0,0,false],["Acted",2,"check",0,0,false],["Acted",3,"check",0,0,false],["PhaseBegan","showdown"],["Showed",1,["Kd","Qs"]],["Showed",2,["5c","8s"]],["Showed",3,["Jd","6c"]],["Awarded",0,[1,2,3],[1],[90]]]}');
INSERT INTO "hands" VALUES('x3c9fmqtv7y6p5wnrmfxts',2,1,'{"format":1,"number":2,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["North","East","South"],"members":["m1","m3","m2"],"guests":["42fed4b9753981252f913016","84e74d7f53ae85b5ac682046","4a9c459c4c3151c1785f0c16"],"seats":[3,4,2],"starting_stacks":[975,975,1065],"stacks":[950,1025,1040],"cards":[["9h","7d"],["Kd","Qs"],["5c","8s"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",2,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null],["Acted",2,"call",20,20,false],["Acted",0,"call",10,20,false],["Acted",1,"check",0,0,false],["PhaseBegan","round 2"],["Dealt",0,1,"7d"],["Dealt",1,1,"Qs"],["Dealt",2,1,"8s"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["Acted",2,"check",0,0,false],["PhaseBegan","draw"],["Acted",0,"stand",0,0,false],["Acted",1,"stand",0,0,false],["Acted",2,"stand",0,0,false],["PhaseBegan","round 3"],["Acted",0,"check",0,0,false],["Acted",1,"check",0,0,false],["Acted",2,"check",0,0,false],["PhaseBegan","showdown"],["Showed",0,["9h","7d"]],["Showed",1,["Kd","Qs"]],["Showed",2,["5c","8s"]],["Awarded",0,[0,1,2],[1],[75]]]}');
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
INSERT INTO "history" VALUES('42fed4b9753981252f913016','tjxqgqp2xreqt628vb5gy2',1,1798270026.35718,0,NULL,NULL);
INSERT INTO "history" VALUES('4a9c459c4c3151c1785f0c16','tjxqgqp2xreqt628vb5gy2',1,1798270026.35718,1,NULL,NULL);
INSERT INTO "history" VALUES('a25874760577bd6b3ef6e3db','x3c9fmqtv7y6p5wnrmfxts',1,1.79827002652897238732e+09,0,NULL,NULL);
INSERT INTO "history" VALUES('4a9c459c4c3151c1785f0c16','x3c9fmqtv7y6p5wnrmfxts',1,1.79827002652897238732e+09,1,NULL,NULL);
INSERT INTO "history" VALUES('42fed4b9753981252f913016','x3c9fmqtv7y6p5wnrmfxts',1,1.79827002652897238732e+09,2,NULL,NULL);
INSERT INTO "history" VALUES('84e74d7f53ae85b5ac682046','x3c9fmqtv7y6p5wnrmfxts',1,1.79827002652897238732e+09,3,NULL,NULL);
INSERT INTO "history" VALUES('42fed4b9753981252f913016','x3c9fmqtv7y6p5wnrmfxts',2,1.79827002664696335796e+09,0,NULL,NULL);
INSERT INTO "history" VALUES('84e74d7f53ae85b5ac682046','x3c9fmqtv7y6p5wnrmfxts',2,1.79827002664696335796e+09,1,NULL,NULL);
INSERT INTO "history" VALUES('4a9c459c4c3151c1785f0c16','x3c9fmqtv7y6p5wnrmfxts',2,1.79827002664696335796e+09,2,NULL,NULL);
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
INSERT INTO "ledger" VALUES('tjxqgqp2xreqt628vb5gy2',2,0,'m1','buy_in',2000);
INSERT INTO "ledger" VALUES('tjxqgqp2xreqt628vb5gy2',5,0,'m2','buy_in',2000);
INSERT INTO "ledger" VALUES('x3c9fmqtv7y6p5wnrmfxts',10,0,'m1','buy_in',1000);
INSERT INTO "ledger" VALUES('x3c9fmqtv7y6p5wnrmfxts',10,1,'m2','buy_in',1000);
INSERT INTO "ledger" VALUES('x3c9fmqtv7y6p5wnrmfxts',10,2,'m3','buy_in',1000);
INSERT INTO "ledger" VALUES('x3c9fmqtv7y6p5wnrmfxts',10,3,'m4','buy_in',1000);
INSERT INTO "ledger" VALUES('x3c9fmqtv7y6p5wnrmfxts',24,0,'m4','cash_out',-985);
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
INSERT INTO "memberships" VALUES('42fed4b9753981252f913016','tjxqgqp2xreqt628vb5gy2',1);
INSERT INTO "memberships" VALUES('4a9c459c4c3151c1785f0c16','tjxqgqp2xreqt628vb5gy2',2);
INSERT INTO "memberships" VALUES('42fed4b9753981252f913016','x3c9fmqtv7y6p5wnrmfxts',1);
INSERT INTO "memberships" VALUES('4a9c459c4c3151c1785f0c16','x3c9fmqtv7y6p5wnrmfxts',2);
INSERT INTO "memberships" VALUES('84e74d7f53ae85b5ac682046','x3c9fmqtv7y6p5wnrmfxts',3);
INSERT INTO "memberships" VALUES('a25874760577bd6b3ef6e3db','x3c9fmqtv7y6p5wnrmfxts',4);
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
INSERT INTO "parts" VALUES('tjxqgqp2xreqt628vb5gy2','table',1,'{"format":1,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"wait_for_big_blind":true,"players":[{"name":"m1","seat":0,"stack":1975,"sitting_out":false,"waiting":false},{"name":"m2","seat":1,"stack":2025,"sitting_out":false,"waiting":false}],"button":0,"last_big_blind":"m1","dealt_in":["m2","m1"]},"hand_number":2,"lineup":[{"member":"m2","name":"South","seat":1,"guest":"4a9c459c4c3151c1785f0c16"},{"member":"m1","name":"North","seat":0,"guest":"42fed4b9753981252f913016"}],"turn_began":1798270026.3771853,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":0,"hand":{"number":2,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["South","North"],"members":["m2","m1"],"guests":["4a9c459c4c3151c1785f0c16","42fed4b9753981252f913016"],"seats":[1,0],"starting_stacks":[2025,1975],"stacks":[2000,1930],"cards":[["9h"],["Kd"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Acted",0,"call",10,20,false],["Acted",1,"raise",20,40,false]]}}');
INSERT INTO "parts" VALUES('tjxqgqp2xreqt628vb5gy2','member',1,'{"format":1,"id":"m1","name":"North","guest":"42fed4b9753981252f913016","bot":null,"is_program":false,"nodes":["ff536111"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":true,"bought":2000,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null}');
INSERT INTO "parts" VALUES('tjxqgqp2xreqt628vb5gy2','member',2,'{"format":1,"id":"m2","name":"South","guest":"4a9c459c4c3151c1785f0c16","bot":null,"is_program":false,"nodes":["ff536111"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":true,"bought":2000,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":null}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','member',1,'{"format":1,"id":"m1","name":"North","guest":"42fed4b9753981252f913016","bot":null,"is_program":false,"nodes":["ff536111"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":true,"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":1}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','entry',1,'{"format":1,"number":1,"member":"m1","attempt":1,"re_entries_used":0,"state":"playing","table":1,"withdrawn":false,"outlasted":null,"tied":1,"prize":null,"final_chips":0}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','member',2,'{"format":1,"id":"m2","name":"South","guest":"4a9c459c4c3151c1785f0c16","bot":null,"is_program":false,"nodes":["ff536111"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":true,"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":2}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','entry',2,'{"format":1,"number":2,"member":"m2","attempt":1,"re_entries_used":0,"state":"playing","table":1,"withdrawn":false,"outlasted":null,"tied":1,"prize":null,"final_chips":0}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','member',3,'{"format":1,"id":"m3","name":"East","guest":"84e74d7f53ae85b5ac682046","bot":null,"is_program":false,"nodes":["ff536111"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":true,"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":3}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','entry',3,'{"format":1,"number":3,"member":"m3","attempt":1,"re_entries_used":0,"state":"playing","table":1,"withdrawn":false,"outlasted":null,"tied":1,"prize":null,"final_chips":0}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','member',4,'{"format":1,"id":"m4","name":"West","guest":"a25874760577bd6b3ef6e3db","bot":null,"is_program":false,"nodes":["ff536111"],"left_at":null,"cut_off":false,"muted":false,"removed":false,"sitting_out":false,"timed_out":false,"departure":null,"bank":60,"has_played":true,"has_acted":false,"bought":0,"cashed_out":0,"pending_chips":0,"pending_correction":0,"entry":4}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','entry',4,'{"format":1,"number":4,"member":"m4","attempt":1,"re_entries_used":0,"state":"out","table":1,"withdrawn":true,"outlasted":0,"tied":1,"prize":null,"final_chips":0}');
INSERT INTO "parts" VALUES('x3c9fmqtv7y6p5wnrmfxts','table',1,'{"format":1,"number":1,"seating":{"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"wait_for_big_blind":false,"players":[{"name":"m2","seat":2,"stack":1040,"sitting_out":false,"waiting":false},{"name":"m1","seat":3,"stack":950,"sitting_out":false,"waiting":false},{"name":"m3","seat":4,"stack":1025,"sitting_out":false,"waiting":false}],"button":3,"last_big_blind":"m2","dealt_in":["m3","m2","m1"]},"hand_number":3,"lineup":[{"member":"m3","name":"East","seat":4,"guest":"84e74d7f53ae85b5ac682046"},{"member":"m2","name":"South","seat":2,"guest":"4a9c459c4c3151c1785f0c16"},{"member":"m1","name":"North","seat":3,"guest":"42fed4b9753981252f913016"}],"turn_began":1798270026.655456,"bot_due":0.0,"result_until":null,"read_result":[],"level":0,"hands_at_level":3,"hand":{"number":3,"table":1,"rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"names":["East","South","North"],"members":["m3","m2","m1"],"guests":["84e74d7f53ae85b5ac682046","4a9c459c4c3151c1785f0c16","42fed4b9753981252f913016"],"seats":[4,2,3],"starting_stacks":[1025,1040,950],"stacks":[1010,1015,945],"cards":[["9h"],["Kd"],["5c"]],"history":[["Posted",0,"ante",5,false],["Posted",1,"ante",5,false],["Posted",2,"ante",5,false],["Posted",0,"small blind",10,false],["Posted",1,"big blind",20,false],["PhaseBegan","round 1"],["Dealt",0,0,null],["Dealt",1,0,null],["Dealt",2,0,null]]}}');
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
INSERT INTO "rooms" VALUES('tjxqgqp2xreqt628vb5gy2',19,'{"format":1,"kind":"cash","room":{"settings":{"name":"Kitchen table","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":null,"time_bank":60,"pace":"instant","buy_in":2000,"min_buy_in":400,"max_buy_in":4000,"wait_for_big_blind":true},"host":"m1","absent_host":null,"status":"running","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"North sits down with 2000."},{"id":2,"member":null,"name":null,"text":"South sits down with 2000."},{"id":3,"member":"m1","name":"North","text":"good luck"}],"members_made":2,"hands_dealt":2,"next_settings":null}}',1.79827002637718534466e+09,NULL,NULL);
INSERT INTO "rooms" VALUES('x3c9fmqtv7y6p5wnrmfxts',38,'{"format":1,"kind":"tournament","room":{"settings":{"name":"Friday cup","rules":{"ante":5,"small_blind":10,"big_blind":20,"decks":1,"max_raises":3,"spread":[2,10],"charlie":7,"raise_at_least_last":false,"button_posts_small_blind":false},"seats":6,"clock":null,"time_bank":60,"pace":"instant","players":4,"stack":1000,"preset":"regular","minutes":null,"levels_by":"minutes","levels":[{"big_blind":20,"minutes":null,"hands":10,"break_after":0},{"big_blind":40,"minutes":null,"hands":10,"break_after":0}],"payouts":[7000,3000],"buy_in":10,"prize_pool":null,"prizes_in":"chips","late_entry":2,"re_entries":1,"start_when_full":false,"fill_with":null},"host":"m1","absent_host":null,"status":"running","locked":false,"ending":false,"chat":[{"id":1,"member":null,"name":null,"text":"The tournament begins: 4 players at 1 table."},{"id":2,"member":null,"name":null,"text":"The host is withdrawing West after this hand."},{"id":3,"member":null,"name":null,"text":"The host withdrew West, whose 985 chips leave play."}],"members_made":4,"hands_dealt":3,"levels":[{"big_blind":20,"minutes":null,"hands":10,"break_after":0},{"big_blind":40,"minutes":null,"hands":10,"break_after":0}],"level_index":0,"on_break":false,"clock_spent":0.0,"clock_since":1798270026.4454045,"level_hands_left":8,"entry_open":true,"entries_made":4,"entries_placed":1,"tables_made":1,"chips_in_play":3015,"people_entered":4,"bots_entered":0,"people_left":3,"hand_for_hand":false,"fallen":[],"ended_by":null,"rematch":null}}',1.7982700266554560661e+09,NULL,NULL);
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
INSERT INTO "structures" VALUES('42fed4b9753981252f913016','Friday','# A Hold''em Blackjack tournament
format = 1
players = 4
stack = 10000
');
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL, 
	guest VARCHAR(32) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('0317b665b44de32bac5e7a7a826852799d863bc649637b39da1bc69ff3783378','42fed4b9753981252f913016',1.79827002619735169409e+09);
INSERT INTO "tokens" VALUES('1f314a7b3ec228cc60da8983de69b1cdaa283db83284fbbbb8a271fd05858be6','4a9c459c4c3151c1785f0c16',1.79827002621843528747e+09);
INSERT INTO "tokens" VALUES('d6770774290e4cef3e46fcc3cb9f7e483d88ade74fc887e1a17a57d81b859ed8','84e74d7f53ae85b5ac682046',1.79827002622834944724e+09);
INSERT INTO "tokens" VALUES('4f3d98bfcf73f2361e605987ee0e7d38abf51bbe1d94065024d451b18d051650','a25874760577bd6b3ef6e3db',1798270026.39858);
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
