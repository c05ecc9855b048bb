BEGIN TRANSACTION;
CREATE TABLE "achievement" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "name" VARCHAR(32) NOT NULL,
    "with_computers" INT NOT NULL,
    CONSTRAINT "uid_achievement_user_id_a76521" UNIQUE ("user_id", "name", "with_computers")
);
INSERT INTO "achievement" VALUES(1,5000000002,'first_win',0);
INSERT INTO "achievement" VALUES(2,5000000003,'first_win',0);
INSERT INTO "achievement" VALUES(3,5000000004,'first_win',0);
INSERT INTO "achievement" VALUES(4,5000000005,'first_win',0);
INSERT INTO "achievement" VALUES(5,5000000006,'first_win',0);
INSERT INTO "achievement" VALUES(6,5000000002,'small_print',0);
CREATE TABLE "attendance" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "game_id" BIGINT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "open" INT NOT NULL
);
INSERT INTO "attendance" VALUES(1,1,5000000001,0);
INSERT INTO "attendance" VALUES(2,1,5000000002,0);
INSERT INTO "attendance" VALUES(3,1,5000000003,0);
INSERT INTO "attendance" VALUES(4,1,5000000004,0);
INSERT INTO "attendance" VALUES(5,1,5000000005,0);
INSERT INTO "attendance" VALUES(6,1,5000000006,0);
INSERT INTO "attendance" VALUES(7,2,5000000008,1);
INSERT INTO "attendance" VALUES(8,2,5000000009,1);
INSERT INTO "attendance" VALUES(9,2,5000000010,1);
INSERT INTO "attendance" VALUES(10,2,5000000011,1);
INSERT INTO "attendance" VALUES(11,2,5000000012,1);
INSERT INTO "attendance" VALUES(12,2,5000000013,1);
INSERT INTO "attendance" VALUES(13,3,5000000015,1);
INSERT INTO "attendance" VALUES(14,3,5000000016,1);
INSERT INTO "attendance" VALUES(15,3,5000000017,1);
INSERT INTO "attendance" VALUES(16,3,5000000018,1);
INSERT INTO "attendance" VALUES(17,3,5000000019,1);
INSERT INTO "attendance" VALUES(18,3,5000000020,1);
INSERT INTO "attendance" VALUES(19,4,5000000022,1);
INSERT INTO "attendance" VALUES(20,4,5000000023,1);
INSERT INTO "attendance" VALUES(21,4,5000000024,1);
INSERT INTO "attendance" VALUES(22,4,5000000025,1);
INSERT INTO "attendance" VALUES(23,4,5000000026,1);
INSERT INTO "attendance" VALUES(24,4,5000000027,1);
CREATE TABLE "chat_group" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "preferences" TEXT NOT NULL,
    "spoken" TEXT NOT NULL,
    "host_id" BIGINT
);
INSERT INTO "chat_group" VALUES(-1000000000032,'{}','en zh_Hans',5000000022);
INSERT INTO "chat_group" VALUES(-1000000000024,'{"zone":"Europe/Berlin","quiet":[60,420]}','en zh_Hans',5000000015);
INSERT INTO "chat_group" VALUES(-1000000000016,'{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","left_out":[],"dark_moons":[]}}','',5000000008);
INSERT INTO "chat_group" VALUES(-1000000000008,'{}','en zh_Hans',5000000001);
CREATE TABLE "delivered" (
    "game_id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "delivered" VALUES(1,1800009608.01999);
INSERT INTO "delivered" VALUES(3,1.80012302221997976311e+09);
INSERT INTO "delivered" VALUES(4,1.80012311553997945787e+09);
CREATE TABLE "game" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "status" VARCHAR(16) NOT NULL,
    "live" INT NOT NULL,
    "wake_at" REAL,
    "updated_at" REAL NOT NULL,
    "state" TEXT NOT NULL,
    "snapshot" TEXT
);
INSERT INTO "game" VALUES(1,-1000000000008,'over',0,NULL,1800013208.01999,'{"version":1,"title":"Village","thread_id":null,"pace":"day","preferences":{},"host_id":5000000001,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000001,"name":"Ann","language":"en","vacancy":"away","missed":4,"missed_in_public":2,"active_in_phase":1,"seen_in_phase":1,"reminded":true,"prompted":8,"told":["pact"]},{"user_id":5000000002,"name":"Bo","language":"zh_Hans","active_in_phase":8,"seen_in_phase":8,"acted_at":18,"prompted":6,"told":["pact"]},{"user_id":5000000003,"name":"Cy","language":"en","active_in_phase":8,"seen_in_phase":8,"acted_at":19,"prompted":6,"told":["pact"]},{"user_id":5000000004,"name":"Di","language":"zh_Hans","vacancy":"away","missed":5,"missed_in_public":2,"reminded":true,"prompted":8,"told":["pact"]},{"user_id":5000000005,"name":"Ed","language":"en","vacancy":"away","missed":5,"missed_in_public":2,"reminded":true,"prompted":8,"told":["pact"]},{"user_id":5000000006,"name":"Flo","language":"zh_Hans","vacancy":"away","missed":5,"missed_in_public":2,"reminded":true,"prompted":8,"told":["pact"]}],"initiated":["382d0f774e72","b93418e056b7","a8996cd711be","792083c74965","afc7d7516988","47c49083bb21"],"opened":1800009608.01999,"length":3600.0,"windows":8,"counted":true,"post":"phase 8","entries":20,"touched_in_round":2,"host_missed":2}','{"version":1,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","left_out":[],"dark_moons":[]},"slow":true,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]],"shown":"werewolf"},"2":{"role":"villager","first_role":"villager","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["villager","villager","villager","villager","villager","werewolf"],"spare":[],"deck":[],"cards":{},"face_down":null,"round":2,"daylight":true,"living":[2,3,4,5,6],"deaths":[{"seat":1,"cause":"verdict"}],"toll":1,"shown_dead":["werewolf"],"away":{},"offices":{},"idle":[4,5,6,1],"memory":{"marks":{"known_wolves":[1],"signers":[2]},"links":{"guarded":{}},"counts":{"quiet_days":1,"toll_yesterday":0}},"tonight":{},"today":{},"agenda":[],"phase":null,"phases_opened":8,"outcome":{"side":"village","reason":"no_wolves","winners":[2,3,4,5,6]},"news":[]}}');
INSERT INTO "game" VALUES(2,-1000000000016,'lobby',0,1.80018601413997983932e+09,1.80001321613997983936e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"long","preferences":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","left_out":[],"dark_moons":[]}},"host_id":5000000008,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000008,"name":"Ann","language":"en"},{"user_id":5000000009,"name":"Bo","language":"zh_Hans"},{"user_id":5000000010,"name":"Cy","language":"en"},{"user_id":5000000011,"name":"Di","language":"zh_Hans"},{"user_id":5000000012,"name":"Ed","language":"en"},{"user_id":5000000013,"name":"Flo","language":"zh_Hans"}],"opened":1800013214.1399798,"length":172800.0}',NULL);
INSERT INTO "game" VALUES(3,-1000000000024,'running',0,1.80038223129997968664e+09,1.80012303129997968675e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"long","preferences":{"zone":"Europe/Berlin","quiet":[60,420]},"host_id":5000000015,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000015,"name":"Ann","language":"en","active_in_phase":4,"seen_in_phase":4,"acted_at":10,"due":1800177022.2199798,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}],"prompted":2},{"user_id":5000000016,"name":"Bo","language":"zh_Hans","missed":1,"active_in_phase":1,"due":1800177022.2199798,"prompted":2,"told":["shoot"]},{"user_id":5000000017,"name":"Cy","language":"en","missed":2,"due":1800177022.2199798,"prompted":2},{"user_id":5000000018,"name":"Di","language":"zh_Hans","missed":2,"due":1800177022.2199798,"prompted":2},{"user_id":5000000019,"name":"Ed","language":"en","missed":2,"due":1800177022.2199798,"prompted":2},{"user_id":5000000020,"name":"Flo","language":"zh_Hans","missed":2,"due":1800177022.2199798,"prompted":2}],"initiated":["5e838f62e319","4fa85c297eb8","1fe3d795c7fa","5493cf229f0b","10c78f8ca21b","70553462db0d"],"opened":1800123022.2199798,"length":43200.0,"windows":4,"pause":{"since":1800123031.2999797,"until":1800382231.2999797,"exiled":false},"post":"phase 4","entries":10,"touched_in_round":1}','{"version":1,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","left_out":[],"dark_moons":[]},"slow":true,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"hunter","first_role":"hunter","costume":[true,20,[]],"orders":{"shoot":[1]}},"3":{"role":"seer","first_role":"seer","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"deck":[],"cards":{"burial":1},"face_down":null,"round":1,"daylight":true,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[3,4,5,6],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{}}},"tonight":{},"today":{},"agenda":[{"kind":"ballot","verb":"vote","between":[],"during_talk":true},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"vote","window":"talk","questions":[{"verb":"vote","seat":1,"options":[2,3,4,5,6],"purpose":"condemn","public":true,"needed":false,"answer":[2]},{"verb":"vote","seat":2,"options":[1,3,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":3,"options":[1,2,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":4,"options":[1,2,3,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":5,"options":[1,2,3,4,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":6,"options":[1,2,3,4,5],"purpose":"condemn","public":true,"needed":false},{"verb":"ready","seat":1,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":2,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":3,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":4,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":5,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":6,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true}],"id":4,"talk":true},"phases_opened":4,"outcome":null,"news":[]}}');
INSERT INTO "game" VALUES(4,-1000000000032,'running',1,1.80012320553997945786e+09,1.80012311553997945787e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"live","preferences":{},"host_id":5000000022,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000022,"name":"Ann","language":"en","active_in_phase":1,"seen_in_phase":1,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}],"prompted":2},{"user_id":5000000023,"name":"Bo","language":"zh_Hans","missed":1,"prompted":2},{"user_id":5000000024,"name":"Cy","language":"en","missed":1,"preface":[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6]}],"prompted":2},{"user_id":5000000025,"name":"Di","language":"zh_Hans","missed":1,"preface":[{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]}],"prompted":2},{"user_id":5000000026,"name":"Ed","language":"en","missed":1,"prompted":2},{"user_id":5000000027,"name":"Flo","language":"zh_Hans","missed":1,"preface":[{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]}],"prompted":2}],"initiated":["908b1f0f74ce","0ebcd5fdbe44","91abe54c9ffe","a09c52799aff","60a73a4dca4f","e45a5d5b1883"],"opened":1800123115.5399795,"length":90.0,"windows":2,"post":"phase 2","entries":2}','{"version":1,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","left_out":[],"dark_moons":[]},"slow":false,"hears_chat":true,"chance":{"seed":0,"counters":{"lovers":2},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"witch","first_role":"witch","costume":[true,20,[]]},"3":{"role":"cupid","first_role":"cupid","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["cupid","villager","villager","villager","werewolf","witch"],"spare":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":false,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"memory":{"marks":{"known_wolves":[1]},"links":{"love":{"6":4,"4":6}}},"tonight":{"packs":[{"members":[1],"prey":[2,3,4,5,6]}]},"today":{},"agenda":[{"kind":"night"},{"kind":"small_hours"},{"kind":"first_light"},{"kind":"daybreak"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"night","window":"night","questions":[{"verb":"suspect","seat":2,"options":[1,3,4,5,6]},{"verb":"suspect","seat":3,"options":[1,2,4,5,6]},{"verb":"suspect","seat":4,"options":[1,2,3,5,6]},{"verb":"suspect","seat":5,"options":[1,2,3,4,6]},{"verb":"suspect","seat":6,"options":[1,2,3,4,5]},{"verb":"bite","seat":1,"options":[2,3,4,5,6],"purpose":"kill","team":[1]}],"id":2},"phases_opened":2,"outcome":null,"news":[]}}');
CREATE TABLE "heartbeat" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1.80012311553997945787e+09);
CREATE TABLE "interrupted" (
    "game_id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "since" REAL NOT NULL
);
CREATE TABLE "journal" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "game_id" BIGINT NOT NULL,
    "number" INT NOT NULL,
    "at" REAL NOT NULL,
    "input" TEXT NOT NULL,
    "notices" TEXT NOT NULL
);
INSERT INTO "journal" VALUES(1,1,0,1800000002.0,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(2,1,1,1800001803.01999,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(3,1,2,1800003603.01999,'{"kind":"timeout","phase":2}','[]');
INSERT INTO "journal" VALUES(4,1,3,1800003603.01999,'{"kind":"idle","seat":2,"idle":true}','[]');
INSERT INTO "journal" VALUES(5,1,4,1800003603.01999,'{"kind":"idle","seat":3,"idle":true}','[]');
INSERT INTO "journal" VALUES(6,1,5,1800003603.01999,'{"kind":"idle","seat":4,"idle":true}','[]');
INSERT INTO "journal" VALUES(7,1,6,1800003603.01999,'{"kind":"idle","seat":5,"idle":true}','[]');
INSERT INTO "journal" VALUES(8,1,7,1800003603.01999,'{"kind":"idle","seat":6,"idle":true}','[]');
INSERT INTO "journal" VALUES(9,1,8,1800003903.01999,'{"kind":"timeout","phase":3}','[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.devils_pact"]}]');
INSERT INTO "journal" VALUES(10,1,9,1800003908.01999,'{"kind":"idle","seat":3,"idle":false}','[]');
INSERT INTO "journal" VALUES(11,1,10,1800003908.01999,'{"kind":"answer","phase":4,"seat":3,"verb":"vote","picks":[2]}','[]');
INSERT INTO "journal" VALUES(12,1,11,1800007503.01999,'{"kind":"timeout","phase":4}','[{"kind":"tally","to":"everyone","round":1,"votes":[[3,2,1]],"totals":[[2,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[2]}]');
INSERT INTO "journal" VALUES(13,1,12,1800007503.01999,'{"kind":"idle","seat":1,"idle":true}','[]');
INSERT INTO "journal" VALUES(14,1,13,1800007508.01999,'{"kind":"idle","seat":2,"idle":false}','[]');
INSERT INTO "journal" VALUES(15,1,14,1800007508.01999,'{"kind":"answer","phase":5,"seat":2,"verb":"pact","picks":[101]}','[{"kind":"pact_signed","to":"everyone","round":1,"who":[2]},{"kind":"nightfall","to":"everyone","round":2}]');
INSERT INTO "journal" VALUES(16,1,15,1800009308.01999,'{"kind":"timeout","phase":6}','[]');
INSERT INTO "journal" VALUES(17,1,16,1800009608.01999,'{"kind":"timeout","phase":7}','[{"kind":"dawn","to":"everyone","round":2},{"kind":"nobody_died","to":"everyone","round":2}]');
INSERT INTO "journal" VALUES(18,1,17,1800009613.01999,'{"kind":"answer","phase":8,"seat":2,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(19,1,18,1800009617.09999,'{"kind":"answer","phase":8,"seat":3,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(20,1,19,1800013208.01999,'{"kind":"timeout","phase":8}','[{"kind":"tally","to":"everyone","round":2,"votes":[[2,1,1],[3,1,1]],"totals":[[1,2.0]]},{"kind":"verdict","to":"everyone","round":2,"who":[1]},{"kind":"cause","to":[],"round":2,"who":[1],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":2,"who":[1]},{"kind":"shown","to":"everyone","round":2,"who":[1],"terms":["role.werewolf"]},{"kind":"ended","to":"everyone","round":2,"who":[2,3,4,5,6],"terms":["side.village"]},{"kind":"pact_due","to":"everyone","round":2,"who":[2]}]');
INSERT INTO "journal" VALUES(21,3,0,1.80001322221997976302e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.hunter"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.seer"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(22,3,1,1.80001323445997953413e+09,'{"kind":"order","seat":2,"verb":"shoot","picks":[1]}','[]');
INSERT INTO "journal" VALUES(23,3,2,1.80005642221997976312e+09,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(24,3,3,1.80012122221997976304e+09,'{"kind":"timeout","phase":2}','[]');
INSERT INTO "journal" VALUES(25,3,4,1.80012122221997976304e+09,'{"kind":"idle","seat":3,"idle":true}','[]');
INSERT INTO "journal" VALUES(26,3,5,1.80012122221997976304e+09,'{"kind":"idle","seat":4,"idle":true}','[]');
INSERT INTO "journal" VALUES(27,3,6,1.80012122221997976304e+09,'{"kind":"idle","seat":5,"idle":true}','[]');
INSERT INTO "journal" VALUES(28,3,7,1.80012122221997976304e+09,'{"kind":"idle","seat":6,"idle":true}','[]');
INSERT INTO "journal" VALUES(29,3,8,1.80012302221997976311e+09,'{"kind":"timeout","phase":3}','[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.burial"]}]');
INSERT INTO "journal" VALUES(30,3,9,1.80012302721997976308e+09,'{"kind":"answer","phase":4,"seat":1,"verb":"vote","picks":[2]}','[]');
INSERT INTO "journal" VALUES(31,4,0,1.80012304145997953418e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.witch"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.cupid"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(32,4,1,1.80012311553997945787e+09,'{"kind":"timeout","phase":1}','[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6]},{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]},{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]},{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
CREATE TABLE "member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "kind" VARCHAR(16) NOT NULL,
    CONSTRAINT "uid_member_chat_id_f3f761" UNIQUE ("chat_id", "kind", "user_id")
);
INSERT INTO "member" VALUES(1,-1000000000008,5000000002,'barred');
CREATE TABLE "outbox" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "version" SMALLINT NOT NULL,
    "action" VARCHAR(16) NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "slot" TEXT,
    "game_id" BIGINT,
    "opens_window" SMALLINT NOT NULL,
    "priority" SMALLINT NOT NULL,
    "yields" SMALLINT NOT NULL,
    "not_before" REAL NOT NULL,
    "created_at" REAL NOT NULL,
    "body" TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(219,1,'edit',-1000000000032,'4:board',4,0,4,1,1.80012312053997945784e+09,1.80012311553997945787e+09,'{"letter":{"chat_id":-1000000000032,"html":"📋 <b>Night 1</b> · 6 alive\n🎭 Werewolf, Witch, Cupid, Villager ×3\n\n📋 <b>第 1 夜</b> · 6 人存活\n🎭 狼人、女巫、丘比特、村民 ×3\n\n1 Ann 👨19\n2 Bo 👩20\n3 Cy 👨21\n4 Di 👩22\n5 Ed 👨23\n6 Flo 👩24","buttons":[[{"text":"👤 My seat / 我的座位","data":null,"url":"https://t.me/werewolf_sandbox_bot?start=me_4","style":"primary"}],[{"text":"🏘 Circle / 座位图","data":"1:circle:4","url":null,"style":null},{"text":"🛠 Host''s tools / 房主工具","data":"1:tools:4","url":null,"style":null}]],"thread_id":null,"slot":"4:board","game_id":4,"silent":true,"pin":true,"revive":true,"urgency":2,"live":true,"opens_window":false,"picture":null,"not_before":1800123120.5399795}}');
CREATE TABLE "outcome" (
    "game_id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "side" VARCHAR(32) NOT NULL,
    "with_computers" INT NOT NULL
);
INSERT INTO "outcome" VALUES(1,-1000000000008,'village',0);
CREATE TABLE "parked" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(64) NOT NULL,
    "payload" TEXT NOT NULL
);
CREATE TABLE "person" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "name" TEXT NOT NULL,
    "telegram_language" VARCHAR(16) NOT NULL,
    "language" TEXT,
    "zone" TEXT,
    "sleep_start" INT NOT NULL,
    "sleep_end" INT NOT NULL,
    "reachable" INT NOT NULL
);
INSERT INTO "person" VALUES(5000000001,'Ann','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000002,'Bo','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000003,'Cy','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000004,'Di','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000005,'Ed','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000006,'Flo','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000008,'Ann','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000009,'Bo','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000010,'Cy','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000011,'Di','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000012,'Ed','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000013,'Flo','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000015,'Ann','en',NULL,'Europe/Berlin',1380,480,1);
INSERT INTO "person" VALUES(5000000016,'Bo','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000017,'Cy','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000018,'Di','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000019,'Ed','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000020,'Flo','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000022,'Ann','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000023,'Bo','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000024,'Cy','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000025,'Di','zh_Hans',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000026,'Ed','en',NULL,NULL,1380,480,1);
INSERT INTO "person" VALUES(5000000027,'Flo','zh_Hans',NULL,NULL,1380,480,1);
CREATE TABLE "picture" (
    "key" VARCHAR(255) NOT NULL  PRIMARY KEY,
    "file_id" TEXT NOT NULL
);
INSERT INTO "picture" VALUES('moon-full','photo-2');
INSERT INTO "picture" VALUES('moon-dark','photo-4');
CREATE TABLE "result" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "role" VARCHAR(32) NOT NULL,
    "won" INT NOT NULL,
    "survived" INT NOT NULL,
    "with_computers" INT NOT NULL
);
INSERT INTO "result" VALUES(1,-1000000000008,5000000001,'werewolf',0,0,0);
INSERT INTO "result" VALUES(2,-1000000000008,5000000002,'villager',1,1,0);
INSERT INTO "result" VALUES(3,-1000000000008,5000000003,'villager',1,1,0);
INSERT INTO "result" VALUES(4,-1000000000008,5000000004,'villager',1,1,0);
INSERT INTO "result" VALUES(5,-1000000000008,5000000005,'villager',1,1,0);
INSERT INTO "result" VALUES(6,-1000000000008,5000000006,'villager',1,1,0);
CREATE TABLE "seen" (
    "key" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "toast" TEXT NOT NULL,
    "alert" SMALLINT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "seen" VALUES('fdb6326421774efcfaf16d4c608e27a0','',0,1800000000.0);
INSERT INTO "seen" VALUES('b4be414c4b702b991fe7876ead888208','',0,1800000000.0);
INSERT INTO "seen" VALUES('f505e77936b882836364b5e7f46960df','',0,1800000000.0);
INSERT INTO "seen" VALUES('0a53f25e31b35e376688011127a17d59','',0,1800000000.0);
INSERT INTO "seen" VALUES('50149575ec3dd2d30a1e2c39d5f873e4','',0,1800000000.0);
INSERT INTO "seen" VALUES('e8d94537843d016b685b26125bdf7319','',0,1800000000.0);
INSERT INTO "seen" VALUES('2627bec4a7e079bb87edbdb32834a5a2','',0,1800000000.0);
INSERT INTO "seen" VALUES('dfbdc94f4f28300486f47fe95f5afdc7','',0,1800000002.0);
INSERT INTO "seen" VALUES('111f12abe24c9f9c916caa3ce9f2f16d','Your choice: #2 Bo
1 of 6 have answered.',0,1800003908.01999);
INSERT INTO "seen" VALUES('b1c830e7111f976763d6f70014dcc18e','你的选择：签',0,1800007508.01999);
INSERT INTO "seen" VALUES('8591472349d64cac6c226ecc09fee4ea','你的选择：1号 Ann
6 人中已有 1 人完成。',0,1800009613.01999);
INSERT INTO "seen" VALUES('ae3c6b99e756c6514e028a4fe53bd6e3','Your choice: #1 Ann
2 of 6 have answered.',0,1800009617.09999);
INSERT INTO "seen" VALUES('d953786aa32446595d2114726e6d9b2c','',0,1.80001321413997983928e+09);
INSERT INTO "seen" VALUES('604de6cecd2d798e4a092bb0d06d8fb9','',0,1.80001321413997983928e+09);
INSERT INTO "seen" VALUES('71285625ecfdf14e092c7a554bbe8d7f','',0,1.80001321413997983928e+09);
INSERT INTO "seen" VALUES('59c7365eaf844ed3630aa18e51ee209c','',0,1.80001321413997983928e+09);
INSERT INTO "seen" VALUES('2b34842e4ec39ca5dba8eb9830c4842b','',0,1.80001321413997983928e+09);
INSERT INTO "seen" VALUES('e226273433c3f1f0ad057de449339024','',0,1.80001321413997983928e+09);
INSERT INTO "seen" VALUES('5a82eaebc5c11475fe70ff81cc7725f1','',0,1.80001321413997983928e+09);
INSERT INTO "seen" VALUES('cafe23b70c8fe50dc83a943bb7f918ff','',0,1.80001321613997983936e+09);
INSERT INTO "seen" VALUES('6000008b8965631384ab9028d0a87535','',0,1.80001322021997976312e+09);
INSERT INTO "seen" VALUES('94171971b2f5aab33cd7ccf919a69fb8','',0,1.80001322021997976312e+09);
INSERT INTO "seen" VALUES('94a71dc79147057df126406534a11720','',0,1.80001322021997976312e+09);
INSERT INTO "seen" VALUES('616bec8eff61df51191e8e8c7ab9eeeb','',0,1.80001322021997976312e+09);
INSERT INTO "seen" VALUES('7764e79ff2977d12e12a114bac61148e','',0,1.80001322021997976312e+09);
INSERT INTO "seen" VALUES('6dee4d9ade2181ae9d95972cd05daaf4','',0,1.80001322021997976312e+09);
INSERT INTO "seen" VALUES('60c3a66884e08d9ddf267a548ab2acc6','',0,1.80001322021997976312e+09);
INSERT INTO "seen" VALUES('7694eb0fbbedf9891ca45c9ce44ac27f','',0,1.80001322221997976302e+09);
INSERT INTO "seen" VALUES('1addb0a2a94d5c2f549ae6a0b03157f8','',0,1.80001322629997968678e+09);
INSERT INTO "seen" VALUES('4b1c5fd052e7686a0b25b926b14f7c3e','',0,1.80001322629997968678e+09);
INSERT INTO "seen" VALUES('f1199f0f7e07fddc0f40f1c9db21527d','',0,1.80001323445997953413e+09);
INSERT INTO "seen" VALUES('fee0cc1956cef231015b94fa8a6fb81d','',0,1.80001323445997953413e+09);
INSERT INTO "seen" VALUES('45517d0a867be2ea9609606ea2b2f9fd','已预设。',0,1.80001323445997953413e+09);
INSERT INTO "seen" VALUES('a1078604bc8811edd063acbf7003ad66','Your choice: #2 Bo
1 of 6 have answered.',0,1.80012302721997976308e+09);
INSERT INTO "seen" VALUES('59bc062acb3807aeda18cdd9288b1fc8','Done.',0,1.80012303129997968675e+09);
INSERT INTO "seen" VALUES('21d8a7d534abef4fdd1033de1e0d9d8e','',0,1.80012303945997953411e+09);
INSERT INTO "seen" VALUES('dd733c7b8a5a2d118cecb0a5e64c8b45','',0,1.80012303945997953411e+09);
INSERT INTO "seen" VALUES('c66be4e19fa31e7c885e61806ea7dbdb','',0,1.80012303945997953411e+09);
INSERT INTO "seen" VALUES('46db94dac7099320d0eabcee19b5fd27','',0,1.80012303945997953411e+09);
INSERT INTO "seen" VALUES('72a5521561a0ed6f55197e74e26e21f3','',0,1.80012303945997953411e+09);
INSERT INTO "seen" VALUES('20acfed43e9e2f1ad1e3bedb2d52e18d','',0,1.80012303945997953411e+09);
INSERT INTO "seen" VALUES('53274b535942b222e24f9779e670309a','',0,1.80012303945997953411e+09);
INSERT INTO "seen" VALUES('52d2556c7e8b4fa6c4ee5a7c7105d57f','',0,1.80012304145997953418e+09);
CREATE TABLE "slot" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "game_id" BIGINT,
    "message_id" BIGINT,
    "digest" VARCHAR(32) NOT NULL,
    "photo" SMALLINT NOT NULL,
    "pinned" SMALLINT NOT NULL,
    "updated_at" REAL NOT NULL,
    CONSTRAINT "uid_slot_chat_id_3d27e8" UNIQUE ("chat_id", "name")
);
INSERT INTO "slot" VALUES(1,-1000000000008,'1:lobby',1,2,'209c8b91ab467b59bcf25b3350b83ce3',0,0,1800000006.08);
INSERT INTO "slot" VALUES(3,-1000000000008,'1:board',1,4,'f77c08ebc12d511cedac19880106560b',0,0,1.80001321413997983928e+09);
INSERT INTO "slot" VALUES(4,5000000001,'1:ask',1,12,'a6d712319cd6daa88411021bf4c7e507',0,0,1800012308.01999);
INSERT INTO "slot" VALUES(5,5000000002,'1:ask',1,12,'c876cd7fb92dfb71c933852a0358e75d',0,0,1800008858.01999);
INSERT INTO "slot" VALUES(6,5000000003,'1:ask',1,10,'15b5001a1d070912e837e4cf5420bd2b',0,0,1800008858.01999);
INSERT INTO "slot" VALUES(7,5000000004,'1:ask',1,12,'fae5094e0b15c874d6b13da1745b4523',0,0,1800012308.01999);
INSERT INTO "slot" VALUES(8,5000000005,'1:ask',1,12,'6c5a41f6a4ae00155f3ca0e2364ea548',0,0,1800012308.01999);
INSERT INTO "slot" VALUES(9,5000000006,'1:ask',1,12,'e2d0c0b3c45922d671ee16a38d0aa443',0,0,1800012308.01999);
INSERT INTO "slot" VALUES(10,-1000000000008,'1:phase 1',1,7,'6a7e76dbc37a65cbe608915570f80308',0,0,1800000003.01999);
INSERT INTO "slot" VALUES(18,-1000000000008,'1:phase 2',1,8,'e71c3472c950b11b7a5e4860d7a293d6',0,0,1800001803.01999);
INSERT INTO "slot" VALUES(33,-1000000000008,'1:phase 4',1,11,'da65dbf4d81fe2b9a7f740d65eb0a42b',0,0,1800007503.01999);
INSERT INTO "slot" VALUES(50,-1000000000008,'1:phase 6',1,14,'d41fac36e26dfcf11682b9b436f9557d',0,0,1800007508.01999);
INSERT INTO "slot" VALUES(59,-1000000000008,'1:phase 8',1,16,'da65dbf4d81fe2b9a7f740d65eb0a42b',0,0,1800013210.05998);
INSERT INTO "slot" VALUES(70,-1000000000016,'2:lobby',2,2,'39610926ba22157afed6d7b68050930b',0,0,1.80001322021997976312e+09);
INSERT INTO "slot" VALUES(73,-1000000000024,'3:lobby',3,2,'209c8b91ab467b59bcf25b3350b83ce3',0,0,1.80001322629997968678e+09);
INSERT INTO "slot" VALUES(75,-1000000000024,'3:board',3,4,'8bc8d909da9de5731966fd127da6e116',0,1,1.80012303945997953411e+09);
INSERT INTO "slot" VALUES(76,5000000015,'3:ask',3,8,'7abc2e2979a13d7cb69d5e34e61e47f6',0,0,1.800110422219979763e+09);
INSERT INTO "slot" VALUES(77,5000000016,'3:ask',3,7,'4605b2d43d88e7d144644e545bda69ec',0,0,1.800110422219979763e+09);
INSERT INTO "slot" VALUES(78,5000000017,'3:ask',3,6,'de69111ae37b34fa64a4963cbf0e5121',0,0,1.800110422219979763e+09);
INSERT INTO "slot" VALUES(79,5000000018,'3:ask',3,6,'d2ab9bbaaaa873db86042e131837d191',0,0,1.800110422219979763e+09);
INSERT INTO "slot" VALUES(80,5000000019,'3:ask',3,6,'ec3e615d4140b8d6ec7c85f9e8f45b77',0,0,1.800110422219979763e+09);
INSERT INTO "slot" VALUES(81,5000000020,'3:ask',3,6,'9a741ea1e0bee9fb2fd846ac43896276',0,0,1.800110422219979763e+09);
INSERT INTO "slot" VALUES(82,-1000000000024,'3:phase 1',3,7,'487494bcc42ec5a260d83df5d34be3fa',0,0,1.80001323037997961046e+09);
INSERT INTO "slot" VALUES(92,5000000016,'message 4',NULL,4,'a7a78c80199d565bce8a50bda5a4e4a5',0,0,1.80001323445997953413e+09);
INSERT INTO "slot" VALUES(102,-1000000000024,'3:phase 2',3,10,'55474309e9a239c6763c36be149d122f',0,0,1.80005642221997976312e+09);
INSERT INTO "slot" VALUES(117,-1000000000024,'3:phase 4',3,13,'800faf7530497e8076b17bbdee17ff95',0,0,1.80012303537997961043e+09);
INSERT INTO "slot" VALUES(122,-1000000000032,'4:lobby',4,2,'209c8b91ab467b59bcf25b3350b83ce3',0,0,1.80012304553997945777e+09);
INSERT INTO "slot" VALUES(124,-1000000000032,'4:board',4,4,'15c025a46194b67301b52a5ac4f86012',0,1,1.80012304145997953418e+09);
INSERT INTO "slot" VALUES(125,5000000022,'4:ask',4,4,'95d7538676743201636d1ae420d554d9',0,0,1.80012311553997945787e+09);
INSERT INTO "slot" VALUES(126,5000000023,'4:ask',4,4,'6919143fb063cfcc033c2bc8b63b0a66',0,0,1.80012311553997945787e+09);
INSERT INTO "slot" VALUES(127,5000000024,'4:ask',4,4,'b81763464177c9e8e1b69a221767b100',0,0,1.80012311553997945787e+09);
INSERT INTO "slot" VALUES(128,5000000025,'4:ask',4,4,'3adcbd927b057a3bdc478b976986ed4f',0,0,1.80012311553997945787e+09);
INSERT INTO "slot" VALUES(129,5000000026,'4:ask',4,4,'86a8377d46cec6cdf7294964397d9ed0',0,0,1.80012311553997945787e+09);
INSERT INTO "slot" VALUES(130,5000000027,'4:ask',4,4,'e7adadf0b84b514f19e3807eab17c1ae',0,0,1.80012311553997945787e+09);
INSERT INTO "slot" VALUES(131,-1000000000032,'4:phase 1',4,7,'f1842eb9a9c90d9a7d15422d9ea395d0',0,0,1.80012304247996950141e+09);
INSERT INTO "slot" VALUES(133,-1000000000032,'4:phase 2',4,8,'8b5ef9d63529d3b5ec3ef506f229136a',0,0,1.80012311553997945787e+09);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'werewolf','0001_initial','2026-12-25 06:27:24.049348+00:00');
CREATE INDEX "idx_attendance_game_id_863ebc" ON "attendance" ("game_id");
CREATE INDEX "idx_attendance_user_id_a7a420" ON "attendance" ("user_id");
CREATE INDEX "idx_game_chat_id_53cd60" ON "game" ("chat_id");
CREATE INDEX "idx_game_status_8422a9" ON "game" ("status");
CREATE INDEX "idx_game_wake_at_3eca23" ON "game" ("wake_at");
CREATE INDEX "idx_chat_group_host_id_f6c335" ON "chat_group" ("host_id");
CREATE INDEX "idx_journal_game_id_7c4c1c" ON "journal" ("game_id");
CREATE INDEX "idx_member_user_id_8d39d1" ON "member" ("user_id");
CREATE INDEX "idx_outbox_chat_id_20f050" ON "outbox" ("chat_id");
CREATE INDEX "idx_outbox_game_id_c9fcd8" ON "outbox" ("game_id");
CREATE INDEX "idx_outcome_chat_id_b3c371" ON "outcome" ("chat_id");
CREATE INDEX "idx_parked_key_b1671a" ON "parked" ("key");
CREATE INDEX "idx_result_chat_id_2f82b3" ON "result" ("chat_id");
CREATE INDEX "idx_result_user_id_c99d5d" ON "result" ("user_id");
CREATE INDEX "idx_seen_at_a0af2f" ON "seen" ("at");
CREATE INDEX "idx_slot_game_id_fa25b7" ON "slot" ("game_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',1);
INSERT INTO "sqlite_sequence" VALUES('heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('parked',8);
INSERT INTO "sqlite_sequence" VALUES('person',5000000027);
INSERT INTO "sqlite_sequence" VALUES('chat_group',0);
INSERT INTO "sqlite_sequence" VALUES('game',4);
INSERT INTO "sqlite_sequence" VALUES('attendance',24);
INSERT INTO "sqlite_sequence" VALUES('outbox',219);
INSERT INTO "sqlite_sequence" VALUES('slot',139);
INSERT INTO "sqlite_sequence" VALUES('journal',32);
INSERT INTO "sqlite_sequence" VALUES('delivered',4);
INSERT INTO "sqlite_sequence" VALUES('outcome',1);
INSERT INTO "sqlite_sequence" VALUES('result',6);
INSERT INTO "sqlite_sequence" VALUES('achievement',6);
INSERT INTO "sqlite_sequence" VALUES('member',1);
COMMIT;