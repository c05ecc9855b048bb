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
INSERT INTO "attendance" VALUES(7,2,5000000015,1);
INSERT INTO "attendance" VALUES(8,2,5000000016,1);
INSERT INTO "attendance" VALUES(9,2,5000000017,1);
INSERT INTO "attendance" VALUES(10,2,5000000018,1);
INSERT INTO "attendance" VALUES(11,2,5000000019,1);
INSERT INTO "attendance" VALUES(12,2,5000000020,1);
INSERT INTO "attendance" VALUES(13,3,5000000008,1);
INSERT INTO "attendance" VALUES(14,3,5000000009,1);
INSERT INTO "attendance" VALUES(15,3,5000000010,1);
INSERT INTO "attendance" VALUES(16,3,5000000011,1);
INSERT INTO "attendance" VALUES(17,3,5000000012,1);
INSERT INTO "attendance" VALUES(18,3,5000000013,1);
INSERT INTO "attendance" VALUES(19,4,5000000029,1);
INSERT INTO "attendance" VALUES(20,4,5000000030,1);
INSERT INTO "attendance" VALUES(21,4,5000000031,1);
INSERT INTO "attendance" VALUES(22,4,5000000032,1);
INSERT INTO "attendance" VALUES(23,4,5000000033,1);
INSERT INTO "attendance" VALUES(24,4,5000000034,1);
INSERT INTO "attendance" VALUES(25,5,5000000022,1);
INSERT INTO "attendance" VALUES(26,5,5000000023,1);
INSERT INTO "attendance" VALUES(27,5,5000000024,1);
INSERT INTO "attendance" VALUES(28,5,5000000025,1);
INSERT INTO "attendance" VALUES(29,5,5000000026,1);
INSERT INTO "attendance" VALUES(30,5,5000000027,1);
CREATE TABLE "chat_group" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "preferences" TEXT NOT NULL,
    "spoken" TEXT NOT NULL,
    "host_id" BIGINT
, "upgraded_at" REAL);
INSERT INTO "chat_group" VALUES(-1000000000040,'{}','en zh_Hans',5000000029,NULL);
INSERT INTO "chat_group" VALUES(-1000000000032,'{}','en zh_Hans',5000000022,NULL);
INSERT INTO "chat_group" VALUES(-1000000000024,'{"zone":"Europe/Berlin","quiet":[60,420]}','en zh_Hans',5000000015,NULL);
INSERT INTO "chat_group" VALUES(-1000000000016,'{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","left_out":[],"dark_moons":[]}}','',5000000008,NULL);
INSERT INTO "chat_group" VALUES(-1000000000008,'{}','en zh_Hans',5000000001,NULL);
CREATE TABLE "delivered" (
    "game_id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "delivered" VALUES(1,1.80000964611996984486e+09);
INSERT INTO "delivered" VALUES(2,1.80012308611996984476e+09);
INSERT INTO "delivered" VALUES(4,1.80013038845993947984e+09);
INSERT INTO "delivered" VALUES(5,1.80013051579990911478e+09);
CREATE TABLE "digest" (
    "key" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "digest" VARCHAR(16) NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "digest" VALUES('-1000000000008:1','7e03f8187990192c',1800000000.0);
INSERT INTO "digest" VALUES('-1000000000008:3','32e585198b30994d',1800000040.0);
INSERT INTO "digest" VALUES('-1000000000024:1','a256fee6510ec318',1.80001324611996984482e+09);
INSERT INTO "digest" VALUES('-1000000000024:3','91bc409449850b6d',1.80001328611996984484e+09);
INSERT INTO "digest" VALUES('-1000000000024:8','dae88e002954dad2',1.800013290199959755e+09);
INSERT INTO "digest" VALUES('-1000000000024:13','9712f34a7a81e628',1.80012309519995975489e+09);
INSERT INTO "digest" VALUES('-1000000000016:1','835d79462e21606b',1.80012310335995960241e+09);
INSERT INTO "digest" VALUES('-1000000000016:3','e243f99a1a7a2252',1.80012314335995960235e+09);
INSERT INTO "digest" VALUES('-1000000000040:1','187b87d0a2420fac',1.80012314743994951251e+09);
INSERT INTO "digest" VALUES('-1000000000040:3','83e6bdf4b3c71629',1.80012318743994951253e+09);
INSERT INTO "digest" VALUES('-1000000000040:11','0286c74677dc84fd',1.80012679355991935727e+09);
INSERT INTO "digest" VALUES('-1000000000040:14','69ce974239f25ac0',1.80013040171991920476e+09);
INSERT INTO "digest" VALUES('-1000000000032:1','3ae21bcecdbfb7a3',1.80013040171991920476e+09);
INSERT INTO "digest" VALUES('-1000000000032:3','53a2e385d66069ed',1.80013044171991920469e+09);
CREATE TABLE "game" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "status" VARCHAR(16) NOT NULL,
    "live" INT NOT NULL,
    "wake_at" REAL,
    "updated_at" REAL NOT NULL,
    "state" TEXT NOT NULL,
    "snapshot" TEXT
, "revision" BIGINT NOT NULL DEFAULT 0);
INSERT INTO "game" VALUES(1,-1000000000008,'over',0,NULL,1.80001324611996984482e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"day","preferences":{},"host_id":5000000001,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000001,"name":"Ann","language":"en","missed_in_public":2,"active_in_phase":1,"reminded":true,"prompted":8},{"user_id":5000000002,"name":"Bo","language":"zh_Hans","active_in_phase":8,"acted_at":10,"prompted":6},{"user_id":5000000003,"name":"Cy","language":"en","active_in_phase":8,"acted_at":11,"prompted":6},{"user_id":5000000004,"name":"Di","language":"zh_Hans","missed_in_public":2,"reminded":true,"prompted":8},{"user_id":5000000005,"name":"Ed","language":"en","missed_in_public":2,"reminded":true,"prompted":8},{"user_id":5000000006,"name":"Flo","language":"zh_Hans","missed_in_public":2,"reminded":true,"prompted":8}],"initiated":["382d0f774e72","b93418e056b7","a8996cd711be","792083c74965","afc7d7516988","47c49083bb21"],"opened":1800009646.1199698,"length":3600.0,"windows":8,"counted":true,"fairness":{"since":1800009646.1199698,"share":3600.0,"latest":1800056446.1199698},"progress_shown":1800009655.1999598,"entries":12,"touched_in_round":2,"host_missed":2}','{"version":2,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]],"shown":"werewolf"},"2":{"role":"villager","first_role":"villager","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["villager","villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":2,"daylight":true,"living":[2,3,4,5,6],"deaths":[{"seat":1,"cause":"verdict"}],"toll":1,"shown_dead":["werewolf"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1],"signers":[2]},"links":{"guarded":{},"died_at":{"1":5}},"counts":{"quiet_days":1,"toll_yesterday":0}},"tonight":{},"today":{"ballots":1},"agenda":[],"phase":null,"phases_opened":8,"outcome":{"side":"village","reason":"no_wolves","winners":[2,3,4,5,6],"sit_out":[2]},"news":[]}}',25);
INSERT INTO "game" VALUES(2,-1000000000024,'running',0,1.80038229519995975494e+09,1.80012309519995975489e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"long","preferences":{"zone":"Europe/Berlin","quiet":[60,420]},"host_id":5000000015,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000015,"name":"Ann","language":"en","active_in_phase":4,"acted_at":6,"due":1800133200.0,"wakes_at":1800169200.0,"offered_plan_for":1800050400.0,"preface":[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"pack","to":[1],"round":0,"who":[1]}],"prompted":2},{"user_id":5000000016,"name":"Bo","language":"zh_Hans","active_in_phase":1,"due":1800177086.1199698,"prompted":2},{"user_id":5000000017,"name":"Cy","language":"en","due":1800177086.1199698,"prompted":2},{"user_id":5000000018,"name":"Di","language":"zh_Hans","due":1800177086.1199698,"prompted":2},{"user_id":5000000019,"name":"Ed","language":"en","due":1800177086.1199698,"prompted":2},{"user_id":5000000020,"name":"Flo","language":"zh_Hans","due":1800177086.1199698,"prompted":2}],"initiated":["4b33a4ad6334","8cb1a7d031f4","c9f529d9d2aa","c54fc153ccc2","ad4add4bbf00","5e8a05989f98"],"opened":1800123086.1199698,"length":43200.0,"windows":4,"fairness":{"since":1800123086.1199698,"share":3600.0,"latest":1800231086.1199698},"progress_shown":1800123091.1199698,"pause":{"since":1800123095.1999598,"until":1800382295.1999598,"exiled":false,"by_host":false},"post":"phase 4","entries":6,"touched_in_round":1}','{"version":2,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"hunter","first_role":"hunter","costume":[true,20,[]],"orders":{"shoot":[1]}},"3":{"role":"seer","first_role":"seer","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{"burial":1},"face_down":null,"round":1,"daylight":true,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{}}},"tonight":{},"today":{},"agenda":[{"kind":"ballot","verb":"vote","between":[],"during_talk":true},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"vote","window":"talk","questions":[{"verb":"vote","seat":1,"options":[2,3,4,5,6],"purpose":"condemn","public":true,"needed":false,"answer":[2]},{"verb":"vote","seat":2,"options":[1,3,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":3,"options":[1,2,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":4,"options":[1,2,3,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":5,"options":[1,2,3,4,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":6,"options":[1,2,3,4,5],"purpose":"condemn","public":true,"needed":false},{"verb":"ready","seat":1,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":2,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":3,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":4,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":5,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":6,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true}],"id":4,"talk":true},"phases_opened":4,"outcome":null,"news":[]}}',21);
INSERT INTO "game" VALUES(3,-1000000000016,'lobby',0,1.80029590335995960236e+09,1.80012314335995960235e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"long","preferences":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","left_out":[],"dark_moons":[]}},"host_id":5000000008,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000008,"name":"Ann","language":"en"},{"user_id":5000000009,"name":"Bo","language":"zh_Hans"},{"user_id":5000000010,"name":"Cy","language":"en"},{"user_id":5000000011,"name":"Di","language":"zh_Hans"},{"user_id":5000000012,"name":"Ed","language":"en"},{"user_id":5000000013,"name":"Flo","language":"zh_Hans"}],"opened":1800123103.3599596,"length":172800.0,"fairness":{}}',NULL,8);
INSERT INTO "game" VALUES(4,-1000000000040,'running',0,1.80015199355991935723e+09,1.80013040171991920476e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"day","preferences":{},"host_id":5000000029,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000029,"name":"Ann","language":"en","missed_in_public":1,"active_in_phase":2,"acted_at":3,"prompted":3},{"user_id":5000000030,"name":"Bo","language":"zh_Hans","active_in_phase":4,"prompted":2,"told":["graveyard","graveyard 1held"]},{"user_id":5000000031,"name":"Cy","language":"en","active_in_phase":4,"away":[1800130393.5599194,1800151993.5599194],"due":1800151993.5599194,"wakes_at":1800151993.5599194,"prompted":4,"told":["graveyard"]},{"user_id":5000000032,"name":"Di","language":"zh_Hans","active_in_phase":4,"acted_at":5,"prompted":2},{"user_id":5000000033,"name":"Ed","language":"en","missed_in_public":1,"prompted":3},{"user_id":5000000034,"name":"Flo","language":"zh_Hans","missed_in_public":1,"prompted":3}],"initiated":["0c923edb1b89","48c39e721c2d","d9a5e264403c","74e8d58eae8b","57af59634267","dd3afe6b486f"],"opened":1800130388.4599395,"length":900.0,"windows":4,"fairness":{"since":1800130388.4599395,"share":900.0,"latest":1800174488.4599395,"closes":1800152888.4599395,"announced":1800152888.4599395},"progress_shown":1800130388.4599395,"post":"phase 4","entries":7,"touched_in_round":1,"host_missed":1,"held_lines":[{"line":{"seat":2,"text":"it was Ann"},"readers":[3]}]}','{"version":2,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"seer","first_role":"seer","costume":[true,20,[]],"shown":"seer"},"3":{"role":"hunter","first_role":"hunter","costume":[false,21,[]],"shown":"hunter"},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]],"plan":{"vote":[1]}},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":true,"living":[1,4,5,6],"deaths":[{"seat":2,"cause":"bite"},{"seat":3,"cause":"verdict"}],"toll":2,"shown_dead":["seer","hunter"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{},"died_at":{"2":2,"3":3}}},"tonight":{},"today":{"ballots":1},"agenda":[{"kind":"last_shot","dead":[3]},{"kind":"judge"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"shot","window":"solo","questions":[{"verb":"shoot","seat":3,"options":[1,4,5,6],"purpose":"kill","final":true}],"id":4,"who":[3]},"phases_opened":4,"outcome":null,"news":[]}}',21);
INSERT INTO "game" VALUES(5,-1000000000032,'running',1,1.80013060579990911477e+09,1.80013051579990911478e+09,'{"version":1,"title":"Village","thread_id":null,"pace":"live","preferences":{},"host_id":5000000022,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000022,"name":"Ann","language":"en","active_in_phase":1,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}],"prompted":2},{"user_id":5000000023,"name":"Bo","language":"zh_Hans","prompted":2},{"user_id":5000000024,"name":"Cy","language":"en","preface":[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true}],"prompted":2},{"user_id":5000000025,"name":"Di","language":"zh_Hans","preface":[{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]}],"prompted":2},{"user_id":5000000026,"name":"Ed","language":"en","prompted":2},{"user_id":5000000027,"name":"Flo","language":"zh_Hans","preface":[{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]}],"prompted":2}],"initiated":["50aaf639e295","7ca8fca4bdab","b3b8a54430ab","f052db228bbf","ad45d2307c1b","f1c1ea5cf81f"],"opened":1800130515.799909,"length":90.0,"windows":2,"fairness":{"since":1800130515.799909,"share":90.0,"latest":1800173805.799909},"post":"phase 2","entries":2}','{"version":2,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{"lovers":2},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"witch","first_role":"witch","costume":[true,20,[]]},"3":{"role":"cupid","first_role":"cupid","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["cupid","villager","villager","villager","werewolf","witch"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":false,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"love":{"6":4,"4":6}}},"tonight":{"packs":[{"members":[1],"prey":[2,3,4,5,6]}]},"today":{},"agenda":[{"kind":"night"},{"kind":"small_hours"},{"kind":"first_light"},{"kind":"daybreak"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"night","window":"night","questions":[{"verb":"suspect","seat":2,"options":[1,3,4,5,6]},{"verb":"suspect","seat":3,"options":[1,2,4,5,6]},{"verb":"suspect","seat":4,"options":[1,2,3,5,6]},{"verb":"suspect","seat":5,"options":[1,2,3,4,6]},{"verb":"suspect","seat":6,"options":[1,2,3,4,5]},{"verb":"bite","seat":1,"options":[2,3,4,5,6],"purpose":"kill","team":[1]}],"id":2},"phases_opened":2,"outcome":null,"news":[]}}',9);
CREATE TABLE "heartbeat" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1.80013051579990911478e+09);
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
INSERT INTO "journal" VALUES(1,1,0,1800000040.0,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(2,1,1,1800001841.01999,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(3,1,2,1800003641.01999,'{"kind":"timeout","phase":2}','[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO "journal" VALUES(4,1,3,1800003941.01999,'{"kind":"timeout","phase":3}','[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.devils_pact"]}]');
INSERT INTO "journal" VALUES(5,1,4,1800003946.01999,'{"kind":"answer","phase":4,"seat":3,"verb":"vote","picks":[2]}','[]');
INSERT INTO "journal" VALUES(6,1,5,1800007541.01999,'{"kind":"timeout","phase":4}','[{"kind":"tally","to":"everyone","round":1,"votes":[[3,2,1]],"totals":[[2,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[2]}]');
INSERT INTO "journal" VALUES(7,1,6,1.80000754611996984476e+09,'{"kind":"answer","phase":5,"seat":2,"verb":"pact","picks":[101]}','[{"kind":"pact_signed","to":"everyone","round":1,"who":[2]},{"kind":"nightfall","to":"everyone","round":2}]');
INSERT INTO "journal" VALUES(8,1,7,1.80000934611996984482e+09,'{"kind":"timeout","phase":6}','[{"kind":"no_hunt","to":[],"round":2}]');
INSERT INTO "journal" VALUES(9,1,8,1.80000964611996984486e+09,'{"kind":"timeout","phase":7}','[{"kind":"dawn","to":"everyone","round":2},{"kind":"nobody_died","to":"everyone","round":2}]');
INSERT INTO "journal" VALUES(10,1,9,1.80000965111996984483e+09,'{"kind":"answer","phase":8,"seat":2,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(11,1,10,1.80000965519995975499e+09,'{"kind":"answer","phase":8,"seat":3,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(12,1,11,1.80001324611996984482e+09,'{"kind":"timeout","phase":8}','[{"kind":"tally","to":"everyone","round":2,"votes":[[2,1,1],[3,1,1]],"totals":[[1,2.0]]},{"kind":"verdict","to":"everyone","round":2,"who":[1]},{"kind":"cause","to":[],"round":2,"who":[1],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":2,"who":[1]},{"kind":"shown","to":"everyone","round":2,"who":[1],"terms":["role.werewolf"]},{"kind":"ended","to":"everyone","round":2,"who":[2,3,4,5,6],"terms":["side.village"]},{"kind":"pact_due","to":"everyone","round":2,"who":[2]}]');
INSERT INTO "journal" VALUES(13,2,0,1.80001328611996984484e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.hunter"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.seer"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(14,2,1,1.80001329835995960235e+09,'{"kind":"order","seat":2,"verb":"shoot","picks":[1]}','[]');
INSERT INTO "journal" VALUES(15,2,2,1.80005648611996984477e+09,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(16,2,3,1.80012128611996984487e+09,'{"kind":"timeout","phase":2}','[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO "journal" VALUES(17,2,4,1.80012308611996984476e+09,'{"kind":"timeout","phase":3}','[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.burial"]}]');
INSERT INTO "journal" VALUES(18,2,5,1.80012309111996984482e+09,'{"kind":"answer","phase":4,"seat":1,"verb":"vote","picks":[2]}','[]');
INSERT INTO "journal" VALUES(19,4,0,1.80012318743994951253e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.seer"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.hunter"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(20,4,1,1.80012498845993947982e+09,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(21,4,2,1.80012499345993947979e+09,'{"kind":"answer","phase":2,"seat":1,"verb":"bite","picks":[2]}','[{"kind":"team_pick","to":[1],"round":1,"who":[1],"whom":[2]}]');
INSERT INTO "journal" VALUES(22,4,3,1.80012678845993947989e+09,'{"kind":"timeout","phase":2}','[{"kind":"hunted","to":[],"round":1,"who":[1],"whom":[2]},{"kind":"dawn","to":"everyone","round":1},{"kind":"cause","to":[],"round":1,"who":[2],"terms":["cause.bite"]},{"kind":"died","to":"everyone","round":1,"who":[2]},{"kind":"shown","to":"everyone","round":1,"who":[2],"terms":["role.seer"]}]');
INSERT INTO "journal" VALUES(23,4,4,1.80012679355991935727e+09,'{"kind":"answer","phase":3,"seat":4,"verb":"vote","picks":[3]}','[]');
INSERT INTO "journal" VALUES(24,4,5,1.80013038845993947984e+09,'{"kind":"timeout","phase":3}','[{"kind":"tally","to":"everyone","round":1,"votes":[[4,3,1]],"totals":[[3,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[3]},{"kind":"cause","to":[],"round":1,"who":[3],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":1,"who":[3]},{"kind":"shown","to":"everyone","round":1,"who":[3],"terms":["role.hunter"]}]');
INSERT INTO "journal" VALUES(25,4,6,1.80013040171991920476e+09,'{"kind":"plan","seat":4,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(26,5,0,1.80013044171991920469e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.witch"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.cupid"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(27,5,1,1.80013051579990911478e+09,'{"kind":"timeout","phase":1}','[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true},{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]},{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]},{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
CREATE TABLE "member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "kind" VARCHAR(16) NOT NULL,
    CONSTRAINT "uid_member_chat_id_f3f761" UNIQUE ("chat_id", "kind", "user_id")
);
INSERT INTO "member" VALUES(1,-1000000000008,5000000002,'barred');
INSERT INTO "member" VALUES(2,-1000000000040,5000000035,'standby');
CREATE TABLE "note" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "game_id" BIGINT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "seat" INT NOT NULL,
    "mark" VARCHAR(64) NOT NULL,
    "text" TEXT NOT NULL,
    CONSTRAINT "uid_note_game_id_3a1786" UNIQUE ("game_id", "user_id", "seat")
);
INSERT INTO "note" VALUES(1,4,5000000032,1,'wolf','Too quiet, 太安静');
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
INSERT INTO "outbox" VALUES(402,1,'react',-1000000000032,NULL,NULL,0,6,3,0.0,1.80013051579990911478e+09,'{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false},"message_id":8,"value":"👌"}');
INSERT INTO "outbox" VALUES(403,1,'tag',-1000000000032,NULL,NULL,0,6,3,0.0,1.80013051579990911478e+09,'{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false},"message_id":5000000022,"value":"#1"}');
INSERT INTO "outbox" VALUES(404,1,'delete',-1000000000032,NULL,NULL,0,3,3,0.0,1.80013051579990911478e+09,'{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":1,"live":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false},"message_id":8}');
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
, "introduced" INT NOT NULL DEFAULT 0);
INSERT INTO "person" VALUES(5000000001,'Ann','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000002,'Bo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000003,'Cy','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000004,'Di','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000005,'Ed','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000006,'Flo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000008,'Ann','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000009,'Bo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000010,'Cy','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000011,'Di','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000012,'Ed','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000013,'Flo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000015,'Ann','en',NULL,'Europe/Berlin',1380,480,1,1);
INSERT INTO "person" VALUES(5000000016,'Bo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000017,'Cy','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000018,'Di','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000019,'Ed','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000020,'Flo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000022,'Ann','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000023,'Bo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000024,'Cy','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000025,'Di','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000026,'Ed','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000027,'Flo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000029,'Ann','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000030,'Bo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000031,'Cy','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000032,'Di','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000033,'Ed','en',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000034,'Flo','zh_Hans',NULL,NULL,1380,480,1,1);
INSERT INTO "person" VALUES(5000000035,'Admin','en',NULL,NULL,1380,480,0,0);
CREATE TABLE "picture" (
    "key" VARCHAR(255) NOT NULL  PRIMARY KEY,
    "file_id" TEXT NOT NULL
);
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
INSERT INTO "seen" VALUES('dfbdc94f4f28300486f47fe95f5afdc7','',0,1800000040.0);
INSERT INTO "seen" VALUES('111f12abe24c9f9c916caa3ce9f2f16d','Your choice: #2 Bo
1 of 6 have answered.',0,1800003946.01999);
INSERT INTO "seen" VALUES('b1c830e7111f976763d6f70014dcc18e','你的选择：签',0,1.80000754611996984476e+09);
INSERT INTO "seen" VALUES('8591472349d64cac6c226ecc09fee4ea','你的选择：1号 Ann
6 人中已有 1 人完成。',0,1.80000965111996984483e+09);
INSERT INTO "seen" VALUES('ae3c6b99e756c6514e028a4fe53bd6e3','Your choice: #1 Ann
2 of 6 have answered.',0,1.80000965519995975499e+09);
INSERT INTO "seen" VALUES('f7ab91f4b0ded10f4d99e1b78cde1573','',0,1.80001324611996984482e+09);
INSERT INTO "seen" VALUES('8a3a008dcf993f276d46042e5095869e','',0,1.80001324611996984482e+09);
INSERT INTO "seen" VALUES('dbd8664a79eef15e09cd7e10f6aa1fee','',0,1.80001324611996984482e+09);
INSERT INTO "seen" VALUES('fa22e146f8944109ff5f577e82061364','',0,1.80001324611996984482e+09);
INSERT INTO "seen" VALUES('b56be7b9421e359e3a6a549e3a2a28c0','',0,1.80001324611996984482e+09);
INSERT INTO "seen" VALUES('c9a649b53aef2edc7c21d2ad17246cec','',0,1.80001324611996984482e+09);
INSERT INTO "seen" VALUES('d50499c74eb25bf3715b324b3dc75d15','',0,1.80001324611996984482e+09);
INSERT INTO "seen" VALUES('eba381a3143e3916057a6f74474673e6','',0,1.80001328611996984484e+09);
INSERT INTO "seen" VALUES('a9ef7a3498fe075d97a4acc127b44623','',0,1.800013290199959755e+09);
INSERT INTO "seen" VALUES('8779b08a222defe8efb450c7edb263b9','',0,1.800013290199959755e+09);
INSERT INTO "seen" VALUES('f3c4def29df2cb1bf7bb410e0f27cd0b','',0,1.80001329835995960235e+09);
INSERT INTO "seen" VALUES('3de201070fd3fc366399fdeaf41e10bd','Your choice: #2 Bo
1 of 6 have answered.',0,1.80012309111996984482e+09);
INSERT INTO "seen" VALUES('62e1ee8b4a0e1a966ee397d30cfa7595','Done.',0,1.80012309519995975489e+09);
INSERT INTO "seen" VALUES('1087c1e01391131d360bd7bc217bb107','',0,1.80012310335995960241e+09);
INSERT INTO "seen" VALUES('37216aa7e23755838eef12683593c649','',0,1.80012310335995960241e+09);
INSERT INTO "seen" VALUES('72465b7f41ba454fa676c144862b86d8','',0,1.80012310335995960241e+09);
INSERT INTO "seen" VALUES('1ff55cd696de8516413258c04d86b71c','',0,1.80012310335995960241e+09);
INSERT INTO "seen" VALUES('6d247dbb189c81893302ae41381e2b1f','',0,1.80012310335995960241e+09);
INSERT INTO "seen" VALUES('9a677bbdb9f8437c2cda60b16ca71ec6','',0,1.80012310335995960241e+09);
INSERT INTO "seen" VALUES('2998e1ea381c4405382160eb36f9ee99','',0,1.80012310335995960241e+09);
INSERT INTO "seen" VALUES('9463846cda6cde306c123d61bee24b8e','',0,1.80012314335995960235e+09);
INSERT INTO "seen" VALUES('a51fc9dc2f2880166337245ddef5efb1','',0,1.80012314743994951251e+09);
INSERT INTO "seen" VALUES('eedad6e97dd0a686b5ddc923308743bb','',0,1.80012314743994951251e+09);
INSERT INTO "seen" VALUES('6105973e98b02f910e4f45e4e4ecceb4','',0,1.80012314743994951251e+09);
INSERT INTO "seen" VALUES('accc803a7e3cc1311651c357137ad6fd','',0,1.80012314743994951251e+09);
INSERT INTO "seen" VALUES('e99f2e68ea6b98ad2ea71053f65b96fc','',0,1.80012314743994951251e+09);
INSERT INTO "seen" VALUES('75114f93bddcd3ca869f6aa93f070939','',0,1.80012314743994951251e+09);
INSERT INTO "seen" VALUES('986f2a2b5744c6879fe90c7e3c8a7978','',0,1.80012314743994951251e+09);
INSERT INTO "seen" VALUES('29b4aa5a82cff132b16c3ef8c8da32ef','',0,1.80012318743994951253e+09);
INSERT INTO "seen" VALUES('eb5547b660d4b1ed419529d0904bf920','',0,1.80012499345993947979e+09);
INSERT INTO "seen" VALUES('716327eb499e639a3ca9732cf1799b2f','',0,1.80012679355991935727e+09);
INSERT INTO "seen" VALUES('5f55fb75449a7c25748c6ab2cbe8cb3b','',0,1.80013039355991935723e+09);
INSERT INTO "seen" VALUES('179f4be7b57fcb5a49d8e3a0d272d20e','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('62e93f319ac1ae81b32c8610d2a1b686','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('a870e717dac3e86ecd91dbe5b2396b0a','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('1a2f86c898b9889f42870c51ab0ef32f','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('8ee1d59def832180520af91f4debbfa3','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('6ad33e69e9d7f4f92a41c30509b871a5','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('b7bf438f39a44122974facc448d3d150','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('08f438838516bfbb33d06cd584ca36b3','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('fc9a195378aae70408112cc13e3868a1','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('c9aa8c008be5f4ef6f4837b344cfdf57','',0,1.80013040171991920476e+09);
INSERT INTO "seen" VALUES('2405b2b54ab460f4a4fb4d21bb7cf968','',0,1.80013044171991920469e+09);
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
INSERT INTO "slot" VALUES(1,-1000000000008,'1:lobby',1,2,'ff8eebeb919698718548410f5a64c20f',0,0,1800000044.07999);
INSERT INTO "slot" VALUES(3,5000000001,'1:ask',1,NULL,'',0,0,1.80001324611996984482e+09);
INSERT INTO "slot" VALUES(4,5000000002,'1:ask',1,NULL,'',0,0,1.80000934611996984482e+09);
INSERT INTO "slot" VALUES(5,5000000003,'1:ask',1,NULL,'',0,0,1.80000934611996984482e+09);
INSERT INTO "slot" VALUES(6,5000000004,'1:ask',1,NULL,'',0,0,1.80001324611996984482e+09);
INSERT INTO "slot" VALUES(7,5000000005,'1:ask',1,NULL,'',0,0,1.80001324611996984482e+09);
INSERT INTO "slot" VALUES(8,5000000006,'1:ask',1,NULL,'',0,0,1.80001324611996984482e+09);
INSERT INTO "slot" VALUES(9,-1000000000008,'1:board',1,NULL,'',0,0,1.80001324611996984482e+09);
INSERT INTO "slot" VALUES(10,-1000000000008,'1:phase 1',1,NULL,'',0,0,1800001841.01999);
INSERT INTO "slot" VALUES(31,-1000000000008,'1:phase 2',1,8,'dbafca281d6985a6df5ea05009958317',0,0,1800003641.01999);
INSERT INTO "slot" VALUES(58,-1000000000008,'1:phase 4',1,10,'21dc34da6dcc3d1b31d02b0f3da27b7d',0,0,1800007542.03998);
INSERT INTO "slot" VALUES(71,-1000000000008,'1:phase 5',1,NULL,'',0,0,1.80000754611996984476e+09);
INSERT INTO "slot" VALUES(83,-1000000000008,'1:phase 6',1,NULL,'',0,0,1.80000934611996984482e+09);
INSERT INTO "slot" VALUES(104,-1000000000008,'1:phase 8',1,NULL,'',0,0,1.80001324611996984482e+09);
INSERT INTO "slot" VALUES(119,-1000000000024,'2:lobby',2,2,'ff8eebeb919698718548410f5a64c20f',0,0,1.800013290199959755e+09);
INSERT INTO "slot" VALUES(121,5000000015,'2:ask',2,NULL,'',0,0,1.80012128611996984487e+09);
INSERT INTO "slot" VALUES(122,5000000016,'2:ask',2,NULL,'',0,0,1.80012128611996984487e+09);
INSERT INTO "slot" VALUES(123,5000000017,'2:ask',2,NULL,'',0,0,1.80012128611996984487e+09);
INSERT INTO "slot" VALUES(124,5000000018,'2:ask',2,NULL,'',0,0,1.80012128611996984487e+09);
INSERT INTO "slot" VALUES(125,5000000019,'2:ask',2,NULL,'',0,0,1.80012128611996984487e+09);
INSERT INTO "slot" VALUES(126,5000000020,'2:ask',2,NULL,'',0,0,1.80012128611996984487e+09);
INSERT INTO "slot" VALUES(127,-1000000000024,'2:board',2,4,'98cbfc77a7849964d5c02112d5d7e75e',0,1,1.80012310335995960241e+09);
INSERT INTO "slot" VALUES(128,-1000000000024,'2:phase 1',2,NULL,'',0,0,1.80005648611996984477e+09);
INSERT INTO "slot" VALUES(130,-1000000000024,'settings',NULL,9,'bbb468c211bb3f38f91cedf3cfc1e32d',0,0,1.800013290199959755e+09);
INSERT INTO "slot" VALUES(151,5000000015,'2:plan',2,7,'64000e0153e791c990a9c3d2970c4aa0',0,0,1800046800.0);
INSERT INTO "slot" VALUES(159,-1000000000024,'2:phase 2',2,10,'dbafca281d6985a6df5ea05009958317',0,0,1.80012128611996984487e+09);
INSERT INTO "slot" VALUES(188,-1000000000024,'2:phase 4',2,12,'7f001e9333be4841d7a7540ec68049b3',0,0,1.80012309927995967865e+09);
INSERT INTO "slot" VALUES(191,-1000000000024,'2:pause',2,14,'e7de54e6e19ed74228f34220ec17884c',0,0,1.80012309519995975489e+09);
INSERT INTO "slot" VALUES(194,-1000000000016,'3:lobby',3,2,'4469c325e9f3a85f898c3876add5797d',0,0,1.80012314743994951251e+09);
INSERT INTO "slot" VALUES(196,-1000000000016,'settings',NULL,4,'0696d63400faafc8f4716176c758325a',0,0,1.80012314335995960235e+09);
INSERT INTO "slot" VALUES(198,-1000000000040,'4:lobby',4,2,'ff8eebeb919698718548410f5a64c20f',0,0,1.80012319151993942251e+09);
INSERT INTO "slot" VALUES(200,5000000029,'4:ask',4,NULL,'',0,0,1.80013038845993947984e+09);
INSERT INTO "slot" VALUES(201,5000000030,'4:ask',4,NULL,'',0,0,1.80012678845993947989e+09);
INSERT INTO "slot" VALUES(202,5000000031,'4:ask',4,9,'1aed4654848e6af6daef5d07b9185915',0,0,1.80013039755991935738e+09);
INSERT INTO "slot" VALUES(203,5000000032,'4:ask',4,NULL,'',0,0,1.80012678845993947989e+09);
INSERT INTO "slot" VALUES(204,5000000033,'4:ask',4,NULL,'',0,0,1.80013038845993947984e+09);
INSERT INTO "slot" VALUES(205,5000000034,'4:ask',4,NULL,'',0,0,1.80013038845993947984e+09);
INSERT INTO "slot" VALUES(206,-1000000000040,'4:board',4,4,'d28eca8846689f7854ac2e766023086b',0,1,1.80013040171991920476e+09);
INSERT INTO "slot" VALUES(207,-1000000000040,'4:phase 1',4,NULL,'',0,0,1.80012498845993947982e+09);
INSERT INTO "slot" VALUES(228,-1000000000040,'4:phase 2',4,8,'16268792891bb7704b12034642540176',0,0,1.80012678947992944712e+09);
INSERT INTO "slot" VALUES(253,-1000000000040,'4:phase 3',4,10,'21dc34da6dcc3d1b31d02b0f3da27b7d',0,0,1.80013038947992944707e+09);
INSERT INTO "slot" VALUES(265,-1000000000040,'4:phase 4',4,13,'1cd76a08c3d82e60d78734b6727105e8',0,0,1.80013039763991928099e+09);
INSERT INTO "slot" VALUES(272,-1000000000032,'5:lobby',5,2,'ff8eebeb919698718548410f5a64c20f',0,0,1.80013044579990911476e+09);
INSERT INTO "slot" VALUES(274,5000000022,'5:ask',5,4,'d9e05903e841e5c3464a09bc9eea6c52',0,0,1.80013051579990911478e+09);
INSERT INTO "slot" VALUES(275,5000000023,'5:ask',5,4,'04d840e10ec7e5a5042db063883ca09f',0,0,1.80013051579990911478e+09);
INSERT INTO "slot" VALUES(276,5000000024,'5:ask',5,4,'9ec6ef53365eff53da5061dfcd565a2d',0,0,1.80013051579990911478e+09);
INSERT INTO "slot" VALUES(277,5000000025,'5:ask',5,4,'982f9068d04bf7b863515c28ee78bec0',0,0,1.80013051579990911478e+09);
INSERT INTO "slot" VALUES(278,5000000026,'5:ask',5,4,'f8e45151d483769c129611751ae86cca',0,0,1.80013051579990911478e+09);
INSERT INTO "slot" VALUES(279,5000000027,'5:ask',5,4,'43b2a7ef413c8cde20dac53145f76001',0,0,1.80013051579990911478e+09);
INSERT INTO "slot" VALUES(280,-1000000000032,'5:board',5,4,'0e8f64521bef94a014026d5c4227509b',0,1,1.80013044171991920469e+09);
INSERT INTO "slot" VALUES(281,-1000000000032,'5:phase 1',5,NULL,'',0,0,1.80013051579990911478e+09);
INSERT INTO "slot" VALUES(290,-1000000000032,'5:phase 2',5,8,'059d499dd76c86ee42b76bf953d70834',0,0,1.80013051579990911478e+09);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'werewolf','0001_initial','2026-12-25 18:28:42.842256+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'werewolf','0002_notes','2026-12-25 18:28:42.877095+00:00');
INSERT INTO "tortoise_migrations" VALUES(3,'werewolf','0003_digests','2026-12-25 18:28:42.915767+00:00');
INSERT INTO "tortoise_migrations" VALUES(4,'werewolf','0004_introduced','2026-12-25 18:28:42.932393+00:00');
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
CREATE INDEX "idx_note_user_id_25080a" ON "note" ("user_id");
CREATE INDEX "idx_digest_at_4c2158" ON "digest" ("at");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',4);
INSERT INTO "sqlite_sequence" VALUES('heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('person',5000000035);
INSERT INTO "sqlite_sequence" VALUES('chat_group',0);
INSERT INTO "sqlite_sequence" VALUES('game',5);
INSERT INTO "sqlite_sequence" VALUES('attendance',30);
INSERT INTO "sqlite_sequence" VALUES('outbox',404);
INSERT INTO "sqlite_sequence" VALUES('slot',296);
INSERT INTO "sqlite_sequence" VALUES('journal',27);
INSERT INTO "sqlite_sequence" VALUES('delivered',5);
INSERT INTO "sqlite_sequence" VALUES('outcome',1);
INSERT INTO "sqlite_sequence" VALUES('result',6);
INSERT INTO "sqlite_sequence" VALUES('achievement',6);
INSERT INTO "sqlite_sequence" VALUES('member',2);
INSERT INTO "sqlite_sequence" VALUES('note',1);
COMMIT;
