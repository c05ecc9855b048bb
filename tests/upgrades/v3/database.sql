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
INSERT INTO "attendance" VALUES(25,5,5000000036,1);
INSERT INTO "attendance" VALUES(26,5,5000000037,1);
INSERT INTO "attendance" VALUES(27,5,5000000038,1);
INSERT INTO "attendance" VALUES(28,5,5000000039,1);
INSERT INTO "attendance" VALUES(29,5,5000000040,1);
INSERT INTO "attendance" VALUES(30,6,5000000042,1);
INSERT INTO "attendance" VALUES(31,7,5000000022,1);
INSERT INTO "attendance" VALUES(32,7,5000000023,1);
INSERT INTO "attendance" VALUES(33,7,5000000024,1);
INSERT INTO "attendance" VALUES(34,7,5000000025,1);
INSERT INTO "attendance" VALUES(35,7,5000000026,1);
INSERT INTO "attendance" VALUES(36,7,5000000027,1);
CREATE TABLE "chat_group" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "preferences" TEXT NOT NULL,
    "spoken" TEXT NOT NULL,
    "host_id" BIGINT
, "upgraded_at" REAL);
INSERT INTO "chat_group" VALUES(-1000000000047,'{}','en',5000000036,NULL);
INSERT INTO "chat_group" VALUES(-1000000000040,'{}','en zh_Hans',5000000029,NULL);
INSERT INTO "chat_group" VALUES(-1000000000032,'{}','en zh_Hans',5000000022,NULL);
INSERT INTO "chat_group" VALUES(-1000000000024,'{"zone":"Europe/Berlin","quiet":[60,420]}','en zh_Hans',5000000015,NULL);
INSERT INTO "chat_group" VALUES(-1000000000016,'{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","first_victim":"computer","left_out":[],"dark_moons":[]}}','',5000000008,NULL);
INSERT INTO "chat_group" VALUES(-1000000000008,'{"zone":"Europe/Berlin"}','en zh_Hans',5000000001,NULL);
CREATE TABLE "delivered" (
    "game_id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "delivered" VALUES(1,1.80001860611997985834e+09);
INSERT INTO "delivered" VALUES(2,1.80017701121995973585e+09);
INSERT INTO "delivered" VALUES(4,1.80018962345991921421e+09);
INSERT INTO "delivered" VALUES(5,1.80018967139987778663e+09);
INSERT INTO "delivered" VALUES(6,1.80018969383987879756e+09);
INSERT INTO "delivered" VALUES(7,1.80018976893986868857e+09);
CREATE TABLE "digest" (
    "key" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "digest" VARCHAR(16) NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "digest" VALUES('-1000000000008:1','7e03f8187990192c',1800000000.0);
INSERT INTO "digest" VALUES('-1000000000008:3','32e585198b30994d',1800000001.01999);
INSERT INTO "digest" VALUES('-1000000000008:20','94b654c32e9be56d',1.8000222061199798583e+09);
INSERT INTO "digest" VALUES('-1000000000008:22','00100510728f6e7e',1.8000222081599698067e+09);
INSERT INTO "digest" VALUES('-1000000000008:24','8917478caf2cb468',1.80002220917996978762e+09);
INSERT INTO "digest" VALUES('-1000000000024:1','a256fee6510ec318',1.80002221019996976845e+09);
INSERT INTO "digest" VALUES('-1000000000024:3','91bc409449850b6d',1.80002221121995973586e+09);
INSERT INTO "digest" VALUES('-1000000000024:8','dae88e002954dad2',1.80002222039995932578e+09);
INSERT INTO "digest" VALUES('-1000000000024:13','9712f34a7a81e628',1.80017701325994968417e+09);
INSERT INTO "digest" VALUES('-1000000000016:1','835d79462e21606b',1.8001770173399393558e+09);
INSERT INTO "digest" VALUES('-1000000000016:3','e243f99a1a7a2252',1.8001770183599293232e+09);
INSERT INTO "digest" VALUES('-1000000000040:1','187b87d0a2420fac',1.80017702039992928504e+09);
INSERT INTO "digest" VALUES('-1000000000040:3','83e6bdf4b3c71629',1.80017702141991925244e+09);
INSERT INTO "digest" VALUES('-1000000000040:11','0286c74677dc84fd',1.80018602549990916258e+09);
INSERT INTO "digest" VALUES('-1000000000040:15','29f2a0a5503576cf',1.80018962957989883425e+09);
INSERT INTO "digest" VALUES('-1000000000047:1','697db52fb8c55fe7',1.80018962957989883425e+09);
INSERT INTO "digest" VALUES('-1000000000047:11','0286c8fd3c35b488',1.80018969281988883016e+09);
INSERT INTO "digest" VALUES('-1000000000032:1','3ae21bcecdbfb7a3',1.80018969383987879756e+09);
INSERT INTO "digest" VALUES('-1000000000032:3','53a2e385d66069ed',1.80018969485986876487e+09);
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
INSERT INTO "game" VALUES(1,-1000000000008,'over',0,NULL,1.8000222061199798583e+09,'{"table":{"parts":{"seating":{"saw_secrets":["382d0f774e72","b93418e056b7","a8996cd711be","792083c74965","afc7d7516988","47c49083bb21"],"touched_in_round":2,"host_missed":2},"hearing":{"round":2,"since":1800018606.1199799,"phase":8}},"title":"Village","pace":"day","preferences":{},"host_id":5000000001,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000001,"name":"Ann","language":"en","parts":{"attendance":{"absences":2,"active_in_phase":1},"activity":{"acted_at":1,"acted_when":1800000001.01999}},"window_parts":{"reminder":{"sent":true}}},{"user_id":5000000002,"name":"Bo","language":"zh_Hans","parts":{"attendance":{"active_in_phase":8},"activity":{"acted_at":9,"acted_when":1800018607.1399698,"left_at":6}}},{"user_id":5000000003,"name":"Cy","language":"en","parts":{"activity":{"acted_at":10,"acted_when":1800018608.1599698,"left_at":4},"attendance":{"active_in_phase":8}}},{"user_id":5000000004,"name":"Di","language":"zh_Hans","parts":{"attendance":{"absences":2}},"window_parts":{"reminder":{"sent":true}}},{"user_id":5000000005,"name":"Ed","language":"en","parts":{"attendance":{"absences":2}},"window_parts":{"reminder":{"sent":true}}},{"user_id":5000000006,"name":"Flo","language":"zh_Hans","parts":{"attendance":{"absences":2}},"window_parts":{"reminder":{"sent":true}}}],"window":{"opened":1800018606.1199799,"length":3600.0,"number":8,"counted":true,"fairness":{"since":1800018606.1199799,"share":3600.0,"latest":1800065406.1199799,"closes":1800022206.1199799,"announced":1800022206.1199799,"picked_at":1800018608.1599698}},"entries":12},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":8}}},"2":{"parts":{"prompt":{"phase":6}}},"3":{"parts":{"prompt":{"phase":6}}},"4":{"parts":{"prompt":{"phase":8}}},"5":{"parts":{"prompt":{"phase":8}}},"6":{"parts":{"prompt":{"phase":8}}}},"parts":{"place":{"can_delete":true},"closed_verbs":{"at":{"confirm":1800003603.05999,"suspect":1800018306.1199799,"bite":1800018306.1199799,"vote":1800022206.1199799,"ready":1800022206.1199799,"pact":1800012905.0999799}}}},"version":2}','{"version":3,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]],"shown":"werewolf"},"2":{"role":"villager","first_role":"villager","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["villager","villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":2,"daylight":true,"living":[2,3,4,5,6],"deaths":[{"seat":1,"cause":"verdict"}],"toll":1,"shown_dead":["werewolf"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1],"signers":[2]},"links":{"guarded":{},"died_at":{"1":5}},"counts":{"quiet_days":1,"toll_yesterday":0}},"tonight":{},"today":{"ballots":1},"agenda":[],"phase":null,"phases_opened":8,"outcome":{"side":"village","reason":"no_wolves","winners":[2,3,4,5,6],"sit_out":[2]},"news":[]}}',26);
INSERT INTO "game" VALUES(2,-1000000000024,'running',0,1.80043621325994968405e+09,1.80017701325994968417e+09,'{"table":{"parts":{"seating":{"saw_secrets":["4b33a4ad6334","8cb1a7d031f4","c9f529d9d2aa","c54fc153ccc2","ad4add4bbf00","5e8a05989f98"],"touched_in_round":1},"hearing":{"round":1,"since":1800177011.2199597,"phase":4}},"title":"Village","pace":"long","preferences":{"zone":"Europe/Berlin","quiet":[60,420]},"host_id":5000000015,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000015,"name":"Ann","language":"en","parts":{"attendance":{"active_in_phase":4},"activity":{"acted_at":6,"acted_when":1800177013.2599497,"left_at":1},"rest":{"wakes_at":1800255600.0,"offered_plan_for":1800136800.0}},"window_parts":{"reminder":{"due":1800219600.0}}},{"user_id":5000000016,"name":"Bo","language":"zh_Hans","parts":{"attendance":{"active_in_phase":1},"activity":{"acted_at":2,"acted_when":1800022230.5999591}},"window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000017,"name":"Cy","language":"en","window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000018,"name":"Di","language":"zh_Hans","window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000019,"name":"Ed","language":"en","window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000020,"name":"Flo","language":"zh_Hans","window_parts":{"reminder":{"due":1800209411.2199597}}}],"window":{"opened":1800177011.2199597,"length":43200.0,"number":4,"fairness":{"since":1800177011.2199597,"share":43200.0,"latest":1800263411.2199597,"closes":1800220211.2199597,"announced":1800220211.2199597,"picked_at":1800177012.2399497}},"pause":{"since":1800177013.2599497,"until":1800436213.2599497,"exiled":false,"by_host":false},"entries":6},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}]},"catchup":{"phase":2,"since":1}}},"2":{"parts":{"prompt":{"phase":2}}},"3":{"parts":{"prompt":{"phase":2}}},"4":{"parts":{"prompt":{"phase":2}}},"5":{"parts":{"prompt":{"phase":2}}},"6":{"parts":{"prompt":{"phase":2}}}},"parts":{"place":{"can_delete":true},"post":{"slot":"phase 4"},"closed_verbs":{"at":{"confirm":1800097811.2199597,"suspect":1800175211.2199597,"bite":1800175211.2199597,"see":1800175211.2199597}}}},"version":2}','{"version":3,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"hunter","first_role":"hunter","costume":[true,20,[]],"plan":{"shoot":[1]}},"3":{"role":"seer","first_role":"seer","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{"burial":1},"face_down":null,"round":1,"daylight":true,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{}}},"tonight":{},"today":{},"agenda":[{"kind":"ballot","verb":"vote","between":[],"during_talk":true},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"vote","window":"talk","questions":[{"verb":"vote","seat":1,"options":[2,3,4,5,6],"purpose":"condemn","public":true,"needed":false,"answer":[2]},{"verb":"vote","seat":2,"options":[1,3,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":3,"options":[1,2,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":4,"options":[1,2,3,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":5,"options":[1,2,3,4,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":6,"options":[1,2,3,4,5],"purpose":"condemn","public":true,"needed":false},{"verb":"ready","seat":1,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":2,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":3,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":4,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":5,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":6,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true}],"id":4,"talk":true},"phases_opened":4,"outcome":null,"news":[]}}',23);
INSERT INTO "game" VALUES(3,-1000000000016,'lobby',0,1.80034981733993935584e+09,1.8001770183599293232e+09,'{"table":{"title":"Village","pace":"long","preferences":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","first_victim":"computer","left_out":[],"dark_moons":[]}},"host_id":5000000008,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000008,"name":"Ann","language":"en"},{"user_id":5000000009,"name":"Bo","language":"zh_Hans"},{"user_id":5000000010,"name":"Cy","language":"en"},{"user_id":5000000011,"name":"Di","language":"zh_Hans"},{"user_id":5000000012,"name":"Ed","language":"en"},{"user_id":5000000013,"name":"Flo","language":"zh_Hans"}],"window":{"opened":1800177017.3399394,"length":172800.0,"fairness":{}}},"chat":{"parts":{"place":{"can_delete":true}}},"version":2}',NULL,8);
INSERT INTO "game" VALUES(4,-1000000000040,'running',0,1.80021122549990916254e+09,1.80018962957989883425e+09,'{"table":{"parts":{"seating":{"saw_secrets":["0c923edb1b89","48c39e721c2d","d9a5e264403c","74e8d58eae8b","57af59634267","dd3afe6b486f"],"touched_in_round":1,"host_missed":1},"hearing":{"round":1,"since":1800186023.4599192,"phase":3},"graveyard":{"held":[{"line":{"seat":2,"text":"it was Ann"},"readers":[3]}]}},"title":"Village","pace":"day","preferences":{},"host_id":5000000029,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000029,"name":"Ann","language":"en","parts":{"attendance":{"absences":1,"active_in_phase":2},"activity":{"acted_at":3,"acted_when":1800180623.4599192,"left_at":1}}},{"user_id":5000000030,"name":"Bo","language":"zh_Hans","parts":{"attendance":{"active_in_phase":4},"activity":{"acted_at":7,"acted_when":1800189629.5798988}}},{"user_id":5000000031,"name":"Cy","language":"en","parts":{"attendance":{"active_in_phase":4},"rest":{"away":[1800189625.4999092,1800211225.4999092],"wakes_at":1800211225.4999092},"activity":{"acted_at":7,"acted_when":1800189625.4999092}},"window_parts":{"reminder":{"due":1800211225.4999092}}},{"user_id":5000000032,"name":"Di","language":"zh_Hans","parts":{"attendance":{"active_in_phase":4},"statements":{"round":1,"heard":1,"heard_since":true},"activity":{"acted_at":8,"acted_when":1800189629.5798988,"left_at":6}}},{"user_id":5000000033,"name":"Ed","language":"en","parts":{"attendance":{"absences":1}}},{"user_id":5000000034,"name":"Flo","language":"zh_Hans","parts":{"attendance":{"absences":1}}}],"window":{"opened":1800189623.4599192,"length":3600.0,"number":4,"fairness":{"since":1800189623.4599192,"share":3600.0,"latest":1800236423.4599192,"closes":1800214823.4599192,"announced":1800214823.4599192}},"entries":8},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":3}}},"2":{"parts":{"prompt":{"phase":2},"hints":{"of_death":true},"relaying":{"receipts":{"graveyard":[1,"held"]}}}},"3":{"parts":{"prompt":{"phase":4},"hints":{"of_death":true}}},"4":{"parts":{"prompt":{"phase":2},"typed":{"reacted":{"11":[3,"d23516a3",true]}}}},"5":{"parts":{"prompt":{"phase":3}}},"6":{"parts":{"prompt":{"phase":3}}}},"parts":{"place":{"can_delete":true},"post":{"slot":"phase 4"},"closed_verbs":{"at":{"confirm":1800180623.4599192,"suspect":1800186023.4599192,"bite":1800186023.4599192,"see":1800186023.4599192,"vote":1800189623.4599192,"ready":1800189623.4599192}},"gists":{"spells":[[4,3,{"11":["zh_Hans"]},1800186045.4999092,1800186045.4999092,1]]}}},"version":2}','{"version":3,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"seer","first_role":"seer","costume":[true,20,[]],"shown":"seer"},"3":{"role":"hunter","first_role":"hunter","costume":[false,21,[]],"shown":"hunter"},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]],"plan":{"vote":[1]}},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":true,"living":[1,4,5,6],"deaths":[{"seat":2,"cause":"bite"},{"seat":3,"cause":"verdict"}],"toll":2,"shown_dead":["seer","hunter"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{},"died_at":{"2":2,"3":3}}},"tonight":{},"today":{"ballots":1},"agenda":[{"kind":"last_shot","dead":[3]},{"kind":"judge"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"shot","window":"solo","questions":[{"verb":"shoot","seat":3,"options":[1,4,5,6],"purpose":"kill","final":true}],"id":4,"who":[3]},"phases_opened":4,"outcome":null,"news":[]}}',21);
INSERT INTO "game" VALUES(5,-1000000000047,'running',1,1.80020047139987778668e+09,1.80018969281988883016e+09,'{"table":{"parts":{"admission":{"code":"e9401ce9af4b"},"seating":{"saw_secrets":["37f1db5c32ac","a04ce8e45ce9","47ab3c5a7ed0","b0503a0c78cd","7c7aaf07cf63"],"touched_in_round":1},"hearing":{"round":1,"since":1800189671.3998778,"phase":3}},"title":"Village","pace":"table","preferences":{},"host_id":5000000036,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000036,"name":"Ann","language":"en","parts":{"attendance":{"active_in_phase":2},"activity":{"acted_at":7,"acted_when":1800189661.199878}}},{"user_id":5000000037,"name":"Bo","language":"en","parts":{"activity":{"acted_at":14,"acted_when":1800189692.8198888},"attendance":{"active_in_phase":3},"statements":{"round":1,"heard":1,"heard_since":true}}},{"user_id":5000000038,"name":"Cy","language":"en","parts":{"activity":{"acted_at":9,"acted_when":1800189661.199878},"attendance":{"active_in_phase":2}}},{"user_id":5000000039,"name":"Di","language":"en","parts":{"activity":{"acted_at":10,"acted_when":1800189661.199878},"attendance":{"active_in_phase":2}}},{"user_id":5000000040,"name":"Ed","language":"en","parts":{"activity":{"acted_at":11,"acted_when":1800189661.199878},"attendance":{"active_in_phase":2}}}],"window":{"opened":1800189671.3998778,"length":10800.0,"number":3,"fairness":{"since":1800189671.3998778,"share":10800.0,"latest":1800243671.3998778}},"entries":14},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"pack","to":[1],"round":0,"who":[1]}]}}},"2":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]}]}}},"3":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]}]}}},"4":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]}]}}},"5":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]}]}}}},"parts":{"place":{"can_delete":true},"console":{"user_id":5000000036,"is_seated":true},"post":{"slot":"phase 3"},"closed_verbs":{"at":{"confirm":1800189657.9398682,"suspect":1800189671.3998778,"bite":1800189671.3998778}}}},"version":2}','{"version":3,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":true,"in_room":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"villager","first_role":"villager","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]],"shown":"villager"}},"lineup":["villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":true,"living":[1,2,3,4],"deaths":[{"seat":5,"cause":"bite"}],"toll":1,"shown_dead":["villager"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{},"died_at":{"5":2}}},"tonight":{},"today":{},"agenda":[{"kind":"talk"},{"kind":"ballot","verb":"vote","between":[],"during_talk":false},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"talk","window":"talk","questions":[{"verb":"ready","seat":1,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":2,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":3,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":4,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true}],"id":3,"talk":true},"phases_opened":3,"outcome":null,"news":[]}}',21);
INSERT INTO "game" VALUES(6,5000000042,'running',0,1.80139929281988883016e+09,1.80018969689986872671e+09,'{"table":{"parts":{"seating":{"saw_secrets":["89c97a4adc62"]}},"title":"Practice","pace":"practice","preferences":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"seat_tags":false},"host_id":null,"host_name":"","host_language":"en","hears_chat":false,"players":[{"user_id":5000000042,"name":"Pat","language":"en"},{"user_id":null,"name":"Maple"},{"user_id":null,"name":"Ginger"},{"user_id":null,"name":"Mochi"},{"user_id":null,"name":"Pomelo"},{"user_id":null,"name":"Willow"},{"user_id":null,"name":"Mango"}],"window":{"opened":1800189692.8198888,"length":1209600.0,"number":1,"fairness":{"since":1800189692.8198888,"share":1209600.0,"latest":1801442492.8198888}},"entries":7},"chat":{"seats":{"1":{"parts":{"hints":{"of_death":true},"prompt":{"phase":1,"preface":[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.seer"]}]}}}},"parts":{"tips":{"given":["coach.dusk"]}}},"version":2}','{"version":3,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":false,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"seer","first_role":"seer","costume":[false,19,[]]},"2":{"role":"werewolf","first_role":"werewolf","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]},"7":{"role":"villager","first_role":"villager","costume":[false,25,[]]}},"lineup":["seer","villager","villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":0,"daylight":false,"living":[1,2,3,4,5,6,7],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"dealt_to_computers":[2,3,4,5,6,7]}},"tonight":{},"today":{},"agenda":[{"kind":"dusk"},{"kind":"round"}],"phase":{"kind":"dusk","window":"dusk","questions":[{"verb":"confirm","seat":1,"options":[101],"words":["yes.confirm"],"may_pass":false},{"verb":"confirm","seat":2,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":3,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":4,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":5,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":6,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":7,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]}],"id":1},"phases_opened":1,"outcome":null,"news":[]}}',3);
INSERT INTO "game" VALUES(7,-1000000000032,'running',1,1.80018985893986868855e+09,1.80018976893986868857e+09,'{"table":{"parts":{"seating":{"saw_secrets":["76044d1ad5a9","176e7e090b56","e64f1cc221c4","3a2308d6d259","841536770334","82398f4d8a82"]}},"title":"Village","pace":"live","preferences":{},"host_id":5000000022,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000022,"name":"Ann","language":"en","parts":{"attendance":{"active_in_phase":1},"activity":{"acted_at":1,"acted_when":1800189694.8598688}}},{"user_id":5000000023,"name":"Bo","language":"zh_Hans"},{"user_id":5000000024,"name":"Cy","language":"en"},{"user_id":5000000025,"name":"Di","language":"zh_Hans"},{"user_id":5000000026,"name":"Ed","language":"en"},{"user_id":5000000027,"name":"Flo","language":"zh_Hans"}],"window":{"opened":1800189768.9398687,"length":90.0,"number":2,"fairness":{"since":1800189768.9398687,"share":90.0,"latest":1800233058.9398687}},"entries":2},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}]}}},"2":{"parts":{"prompt":{"phase":2}}},"3":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true}]}}},"4":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]}]}}},"5":{"parts":{"prompt":{"phase":2}}},"6":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]}]}}}},"parts":{"place":{"can_delete":true},"post":{"slot":"phase 2"},"closed_verbs":{"at":{"confirm":1800189768.9398687,"pair":1800189768.9398687}}}},"version":2}','{"version":3,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{"lovers":2},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"witch","first_role":"witch","costume":[true,20,[]]},"3":{"role":"cupid","first_role":"cupid","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["cupid","villager","villager","villager","werewolf","witch"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":false,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"love":{"6":4,"4":6}}},"tonight":{"packs":[{"members":[1],"prey":[2,3,4,5,6]}]},"today":{},"agenda":[{"kind":"night"},{"kind":"small_hours"},{"kind":"first_light"},{"kind":"daybreak"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"night","window":"night","questions":[{"verb":"suspect","seat":2,"options":[1,3,4,5,6]},{"verb":"suspect","seat":3,"options":[1,2,4,5,6]},{"verb":"suspect","seat":4,"options":[1,2,3,5,6]},{"verb":"suspect","seat":5,"options":[1,2,3,4,6]},{"verb":"suspect","seat":6,"options":[1,2,3,4,5]},{"verb":"bite","seat":1,"options":[2,3,4,5,6],"purpose":"kill","team":[1]}],"id":2},"phases_opened":2,"outcome":null,"news":[]}}',9);
CREATE TABLE "heartbeat" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1.80018976893986868857e+09);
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
INSERT INTO "journal" VALUES(1,1,0,1800000001.01999,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(2,1,1,1800003603.05999,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(3,1,2,1800009003.05999,'{"kind":"timeout","phase":2}','[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO "journal" VALUES(4,1,3,1800009303.05999,'{"kind":"timeout","phase":3}','[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.devils_pact"]}]');
INSERT INTO "journal" VALUES(5,1,4,1800009304.07998,'{"kind":"answer","phase":4,"seat":3,"verb":"vote","picks":[2]}','[]');
INSERT INTO "journal" VALUES(6,1,5,1800012903.05999,'{"kind":"timeout","phase":4}','[{"kind":"tally","to":"everyone","round":1,"votes":[[3,2,1]],"totals":[[2,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[2]}]');
INSERT INTO "journal" VALUES(7,1,6,1.80001290509997987744e+09,'{"kind":"answer","phase":5,"seat":2,"verb":"pact","picks":[101]}','[{"kind":"pact_signed","to":"everyone","round":1,"who":[2]},{"kind":"nightfall","to":"everyone","round":2}]');
INSERT INTO "journal" VALUES(8,1,7,1.80001830611997985839e+09,'{"kind":"timeout","phase":6}','[{"kind":"no_hunt","to":[],"round":2}]');
INSERT INTO "journal" VALUES(9,1,8,1.80001860611997985834e+09,'{"kind":"timeout","phase":7}','[{"kind":"dawn","to":"everyone","round":2},{"kind":"nobody_died","to":"everyone","round":2}]');
INSERT INTO "journal" VALUES(10,1,9,1.80001860713996982574e+09,'{"kind":"answer","phase":8,"seat":2,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(11,1,10,1.80001860815996980666e+09,'{"kind":"answer","phase":8,"seat":3,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(12,1,11,1.8000222061199798583e+09,'{"kind":"timeout","phase":8}','[{"kind":"tally","to":"everyone","round":2,"votes":[[2,1,1],[3,1,1]],"totals":[[1,2.0]]},{"kind":"verdict","to":"everyone","round":2,"who":[1]},{"kind":"cause","to":[],"round":2,"who":[1],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":2,"who":[1]},{"kind":"shown","to":"everyone","round":2,"who":[1],"terms":["role.werewolf"]},{"kind":"ended","to":"everyone","round":2,"who":[2,3,4,5,6],"terms":["side.village"]},{"kind":"pact_due","to":"everyone","round":2,"who":[2]}]');
INSERT INTO "journal" VALUES(13,2,0,1.80002221121995973586e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.hunter"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.seer"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(14,2,1,1.80002223059995913514e+09,'{"kind":"plan","seat":2,"verb":"shoot","picks":[1]}','[]');
INSERT INTO "journal" VALUES(15,2,2,1.80009781121995973592e+09,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(16,2,3,1.80017521121995973595e+09,'{"kind":"timeout","phase":2}','[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO "journal" VALUES(17,2,4,1.80017701121995973585e+09,'{"kind":"timeout","phase":3}','[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.burial"]}]');
INSERT INTO "journal" VALUES(18,2,5,1.80017701223994970325e+09,'{"kind":"answer","phase":4,"seat":1,"verb":"vote","picks":[2]}','[]');
INSERT INTO "journal" VALUES(19,4,0,1.80017702141991925244e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.seer"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.hunter"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(20,4,1,1.80018062345991921423e+09,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(21,4,2,1.80018062345991921423e+09,'{"kind":"answer","phase":2,"seat":1,"verb":"bite","picks":[2]}','[{"kind":"team_pick","to":[1],"round":1,"who":[1],"whom":[2]}]');
INSERT INTO "journal" VALUES(22,4,3,1.80018602345991921426e+09,'{"kind":"timeout","phase":2}','[{"kind":"hunted","to":[],"round":1,"who":[1],"whom":[2]},{"kind":"dawn","to":"everyone","round":1},{"kind":"cause","to":[],"round":1,"who":[2],"terms":["cause.bite"]},{"kind":"died","to":"everyone","round":1,"who":[2]},{"kind":"shown","to":"everyone","round":1,"who":[2],"terms":["role.seer"]}]');
INSERT INTO "journal" VALUES(23,4,4,1.80018602549990916258e+09,'null','[{"kind":"claim.vote","to":"everyone","round":1,"who":[4],"whom":[3],"line":11}]');
INSERT INTO "journal" VALUES(24,4,5,1.80018602549990916258e+09,'{"kind":"answer","phase":3,"seat":4,"verb":"vote","picks":[3]}','[]');
INSERT INTO "journal" VALUES(25,4,6,1.80018962345991921421e+09,'{"kind":"timeout","phase":3}','[{"kind":"tally","to":"everyone","round":1,"votes":[[4,3,1]],"totals":[[3,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[3]},{"kind":"cause","to":[],"round":1,"who":[3],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":1,"who":[3]},{"kind":"shown","to":"everyone","round":1,"who":[3],"terms":["role.hunter"]}]');
INSERT INTO "journal" VALUES(26,4,7,1.80018962957989883425e+09,'{"kind":"plan","seat":4,"verb":"vote","picks":[1]}','[]');
INSERT INTO "journal" VALUES(27,5,0,1.80018964589987826348e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(28,5,1,1.8001896479398682118e+09,'{"kind":"answer","phase":1,"seat":1,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(29,5,2,1.8001896479398682118e+09,'{"kind":"answer","phase":1,"seat":2,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(30,5,3,1.8001896479398682118e+09,'{"kind":"answer","phase":1,"seat":3,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(31,5,4,1.8001896479398682118e+09,'{"kind":"answer","phase":1,"seat":4,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(32,5,5,1.8001896479398682118e+09,'{"kind":"answer","phase":1,"seat":5,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(33,5,6,1.80018965793986821175e+09,'{"kind":"timeout","phase":1}','[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO "journal" VALUES(34,5,7,1.80018966119987797736e+09,'{"kind":"answer","phase":2,"seat":1,"verb":"bite","picks":[5]}','[{"kind":"team_pick","to":[1],"round":1,"who":[1],"whom":[5]}]');
INSERT INTO "journal" VALUES(35,5,8,1.80018966119987797736e+09,'{"kind":"answer","phase":2,"seat":2,"verb":"suspect","picks":[]}','[]');
INSERT INTO "journal" VALUES(36,5,9,1.80018966119987797736e+09,'{"kind":"answer","phase":2,"seat":3,"verb":"suspect","picks":[]}','[]');
INSERT INTO "journal" VALUES(37,5,10,1.80018966119987797736e+09,'{"kind":"answer","phase":2,"seat":4,"verb":"suspect","picks":[]}','[]');
INSERT INTO "journal" VALUES(38,5,11,1.80018966119987797736e+09,'{"kind":"answer","phase":2,"seat":5,"verb":"suspect","picks":[]}','[]');
INSERT INTO "journal" VALUES(39,5,12,1.80018967139987778663e+09,'{"kind":"timeout","phase":2}','[{"kind":"hunted","to":[],"round":1,"who":[1],"whom":[5]},{"kind":"dawn","to":"everyone","round":1},{"kind":"cause","to":[],"round":1,"who":[5],"terms":["cause.bite"]},{"kind":"died","to":"everyone","round":1,"who":[5]},{"kind":"shown","to":"everyone","round":1,"who":[5],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(40,5,13,1.80018969281988883016e+09,'null','[{"kind":"claim.suspect","to":"everyone","round":1,"who":[2],"whom":[1],"line":11}]');
INSERT INTO "journal" VALUES(41,6,0,1.80018969281988883016e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.seer"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.werewolf"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]},{"kind":"role","to":[7],"round":0,"who":[7],"terms":["role.villager"]},{"kind":"people_spared","to":"everyone","round":0}]');
INSERT INTO "journal" VALUES(42,7,0,1.80018969485986876487e+09,'null','[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.witch"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.cupid"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO "journal" VALUES(43,6,1,1.80018969587986874579e+09,'{"kind":"answer","phase":1,"seat":3,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(44,6,2,1.80018969587986874579e+09,'{"kind":"answer","phase":1,"seat":4,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(45,6,3,1.80018969587986874579e+09,'{"kind":"answer","phase":1,"seat":5,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(46,6,4,1.80018969587986874579e+09,'{"kind":"answer","phase":1,"seat":6,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(47,6,5,1.80018969587986874579e+09,'{"kind":"answer","phase":1,"seat":7,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(48,6,6,1.80018969689986872671e+09,'{"kind":"answer","phase":1,"seat":2,"verb":"confirm","picks":[101]}','[]');
INSERT INTO "journal" VALUES(49,7,1,1.80018976893986868857e+09,'{"kind":"timeout","phase":1}','[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true},{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]},{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]},{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
CREATE TABLE "member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "kind" VARCHAR(16) NOT NULL,
    CONSTRAINT "uid_member_chat_id_f3f761" UNIQUE ("chat_id", "kind", "user_id")
);
INSERT INTO "member" VALUES(1,-1000000000008,5000000002,'barred');
INSERT INTO "member" VALUES(2,-1000000000008,5000000002,'for 1');
INSERT INTO "member" VALUES(3,-1000000000040,5000000035,'standby');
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
INSERT INTO "outbox" VALUES(614,1,'react',-1000000000032,NULL,NULL,0,6,3,0.0,1.80018976893986868857e+09,'{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"defers":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false,"otherwise":[]},"message_id":8,"value":"👌"}');
INSERT INTO "outbox" VALUES(615,1,'tag',-1000000000032,NULL,NULL,0,6,3,0.0,1.80018976893986868857e+09,'{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"defers":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false,"otherwise":[]},"message_id":5000000022,"value":"#1"}');
INSERT INTO "outbox" VALUES(616,1,'delete',-1000000000032,NULL,NULL,0,12,4,0.0,1.80018976893986868857e+09,'{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"defers":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false,"otherwise":[]},"message_id":8}');
CREATE TABLE "outcome" (
    "game_id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "side" VARCHAR(32) NOT NULL,
    "with_computers" INT NOT NULL
, "ended_at" REAL, "lineup" TEXT NOT NULL DEFAULT '', "tidied" INT NOT NULL DEFAULT 0);
INSERT INTO "outcome" VALUES(1,-1000000000008,'village',0,1.8000222061199798583e+09,'villager villager villager villager villager werewolf',0);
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
, "introduced" INT NOT NULL DEFAULT 0, "username" TEXT NOT NULL DEFAULT '', "coached" INT NOT NULL DEFAULT 0);
INSERT INTO "person" VALUES(5000000001,'Ann','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000002,'Bo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000003,'Cy','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000004,'Di','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000005,'Ed','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000006,'Flo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000008,'Ann','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000009,'Bo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000010,'Cy','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000011,'Di','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000012,'Ed','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000013,'Flo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000015,'Ann','en',NULL,'Europe/Berlin',1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000016,'Bo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000017,'Cy','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000018,'Di','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000019,'Ed','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000020,'Flo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000022,'Ann','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000023,'Bo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000024,'Cy','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000025,'Di','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000026,'Ed','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000027,'Flo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000029,'Ann','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000030,'Bo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000031,'Cy','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000032,'Di','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000033,'Ed','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000034,'Flo','zh_Hans',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000035,'Admin','en',NULL,NULL,1380,480,0,0,'',0);
INSERT INTO "person" VALUES(5000000036,'Ann','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000037,'Bo','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000038,'Cy','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000039,'Di','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000040,'Ed','en',NULL,NULL,1380,480,1,1,'',0);
INSERT INTO "person" VALUES(5000000042,'Pat','en',NULL,NULL,1380,480,1,0,'',0);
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
, "best" INT NOT NULL DEFAULT 0, "ended_at" REAL, "game_id" BIGINT, "good_votes" INT NOT NULL DEFAULT 0, "rating" INT, "votes" INT NOT NULL DEFAULT 0);
INSERT INTO "result" VALUES(1,-1000000000008,5000000001,'werewolf',0,0,0,0,1.8000222061199798583e+09,1,0,995,0);
INSERT INTO "result" VALUES(2,-1000000000008,5000000002,'villager',1,1,0,0,1.8000222061199798583e+09,1,1,1010,1);
INSERT INTO "result" VALUES(3,-1000000000008,5000000003,'villager',1,1,0,1,1.8000222061199798583e+09,1,1,1010,2);
INSERT INTO "result" VALUES(4,-1000000000008,5000000004,'villager',1,1,0,0,1.8000222061199798583e+09,1,0,1010,0);
INSERT INTO "result" VALUES(5,-1000000000008,5000000005,'villager',1,1,0,0,1.8000222061199798583e+09,1,0,1010,0);
INSERT INTO "result" VALUES(6,-1000000000008,5000000006,'villager',1,1,0,0,1.8000222061199798583e+09,1,0,1010,0);
CREATE TABLE "schedule" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "weekdays" VARCHAR(7) NOT NULL,
    "minutes" INT NOT NULL,
    "zone" TEXT NOT NULL,
    "pace" VARCHAR(16) NOT NULL,
    "setup" TEXT NOT NULL,
    "host_id" BIGINT,
    "title" TEXT NOT NULL,
    "thread_id" BIGINT,
    "hears_chat" INT NOT NULL,
    "can_delete" INT NOT NULL,
    "starts_at" REAL NOT NULL,
    "opens_at" REAL NOT NULL,
    "empty_lobbies" INT NOT NULL
);
INSERT INTO "schedule" VALUES(1,-1000000000008,'4',1200,'Europe/Berlin','live','{"lineup":{"werewolf":2,"fox":1}}',5000000001,'Village',NULL,1,1,1800644400.0,1800642600.0,0);
CREATE TABLE "season" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "number" INT NOT NULL,
    "began_at" REAL NOT NULL,
    "ends_at" REAL NOT NULL,
    "is_open" INT NOT NULL,
    "champion_id" BIGINT,
    CONSTRAINT "uid_season_chat_id_cbc020" UNIQUE ("chat_id", "number")
);
INSERT INTO "season" VALUES(1,-1000000000008,1,1.8000222061199798583e+09,1806537600.0,1,NULL);
CREATE TABLE "seen" (
    "key" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "toast" TEXT NOT NULL,
    "alert" SMALLINT NOT NULL,
    "at" REAL NOT NULL
);
INSERT INTO "seen" VALUES('8591472349d64cac6c226ecc09fee4ea','你的选择：1号 Ann
6 人中已有 1 人完成。',0,1.80001860713996982574e+09);
INSERT INTO "seen" VALUES('ae3c6b99e756c6514e028a4fe53bd6e3','Your choice: #1 Ann
2 of 6 have answered.',0,1.80001860815996980666e+09);
INSERT INTO "seen" VALUES('1e5decef1cc142f0f709793ecf176808','',0,1.8000222061199798583e+09);
INSERT INTO "seen" VALUES('bb8ecdf9d8a90c91f224edd4da4d07b2','',0,1.8000222081599698067e+09);
INSERT INTO "seen" VALUES('07d23ea9434eb5e6b112d24af1145c99','🔔 每次开始报名，我都会私聊通知你。再点一次可以取消。',1,1.80002220917996978762e+09);
INSERT INTO "seen" VALUES('48e3212cf979ef1a63d82d8b8a3ad119','',0,1.80002220917996978762e+09);
INSERT INTO "seen" VALUES('f31091ee97dcb1f0859ff0f1f3cb6a01','',0,1.80002221019996976845e+09);
INSERT INTO "seen" VALUES('4eaecb58c24b24729e1a796997903f5d','',0,1.80002221019996976845e+09);
INSERT INTO "seen" VALUES('24481e1718bc56677208b39599c1ce52','',0,1.80002221019996976845e+09);
INSERT INTO "seen" VALUES('6766db48ee887966d58ed3ec8cb28d03','',0,1.80002221019996976845e+09);
INSERT INTO "seen" VALUES('355d65bf234033e2636357945015ca17','',0,1.80002221019996976845e+09);
INSERT INTO "seen" VALUES('ab2e2f725ce6ab458dc3dd300e8019f4','',0,1.80002221019996976845e+09);
INSERT INTO "seen" VALUES('baf930b8b8555170b60991853543bb7d','',0,1.80002221019996976845e+09);
INSERT INTO "seen" VALUES('d20f8274367c26ae1e69499a6ef72c4c','',0,1.80002221121995973586e+09);
INSERT INTO "seen" VALUES('05e111673ea747c3000a235a6ee4d6d1','',0,1.80002221529995965962e+09);
INSERT INTO "seen" VALUES('d96f3ce1fe00e1f3f9d27300b49fa4c0','',0,1.80002222039995932578e+09);
INSERT INTO "seen" VALUES('a1b114d9f4056ac1fdde54ccb96bb09c','',0,1.80002223059995913514e+09);
INSERT INTO "seen" VALUES('9b9e38fa59ef810cfdac8c2e73f38a05','Your choice: #2 Bo
1 of 6 have answered.',0,1.80017701223994970325e+09);
INSERT INTO "seen" VALUES('b58a8e9649e7f9c290f93070c3b0589d','Done.',0,1.80017701325994968417e+09);
INSERT INTO "seen" VALUES('50e15ddc15a031f206adc8be9f837fe3','',0,1.8001770173399393558e+09);
INSERT INTO "seen" VALUES('516517a7376a71466c8eca653198c253','',0,1.8001770173399393558e+09);
INSERT INTO "seen" VALUES('f45b7086be784e1cffd0fb0727e08c79','',0,1.8001770173399393558e+09);
INSERT INTO "seen" VALUES('84f6face34f7c4e71af845ba4f1fe009','',0,1.8001770173399393558e+09);
INSERT INTO "seen" VALUES('5e399828906db1ac3d8e9ae9d3465e99','',0,1.8001770173399393558e+09);
INSERT INTO "seen" VALUES('1607418bca7c1a4be7e9f07cbe4ede15','',0,1.8001770173399393558e+09);
INSERT INTO "seen" VALUES('cfb0d3f66d4d3fc5e179ca7bc3e73225','',0,1.8001770173399393558e+09);
INSERT INTO "seen" VALUES('b297973e63cc82a6a17742e87bfe4cef','',0,1.8001770183599293232e+09);
INSERT INTO "seen" VALUES('36ac1046845f54f1ae081c75c19cc579','',0,1.80017702039992928504e+09);
INSERT INTO "seen" VALUES('f2d6f7094ccd681e9270bf65872509bd','',0,1.80017702039992928504e+09);
INSERT INTO "seen" VALUES('b9d28c6c0de39cf2d34d1828dd319449','',0,1.80017702039992928504e+09);
INSERT INTO "seen" VALUES('558d4705c34cf86e5de854d2bb7200fc','',0,1.80017702039992928504e+09);
INSERT INTO "seen" VALUES('a1b131d5092369c5e036a34efc118ec5','',0,1.80017702039992928504e+09);
INSERT INTO "seen" VALUES('3b86f89c8ec460b6d90e7ae8c66b0db2','',0,1.80017702039992928504e+09);
INSERT INTO "seen" VALUES('1c9d1e8b9e3652423dfb6ab95ef579b0','',0,1.80017702039992928504e+09);
INSERT INTO "seen" VALUES('12d8cfb4475c7032baf80184ab729597','',0,1.80017702141991925244e+09);
INSERT INTO "seen" VALUES('44e935444d7f34d13bc3d11f77be1861','',0,1.80018062345991921423e+09);
INSERT INTO "seen" VALUES('49f8eb8256a157cadb2c70adde7e5f52','',0,1.80018602549990916258e+09);
INSERT INTO "seen" VALUES('124e4a970e7f4c9f929dd9d405a86292','',0,1.80018962549990916253e+09);
INSERT INTO "seen" VALUES('f76e6ddf126c7472729a44f275103c69','',0,1.80018962957989883425e+09);
INSERT INTO "seen" VALUES('142776c2a514dc4dd9e0ef4238d35f8d','',0,1.80018962957989883425e+09);
INSERT INTO "seen" VALUES('e5c9c15073320eb3be07827d6459b824','',0,1.80018962957989883425e+09);
INSERT INTO "seen" VALUES('1ecfc87fbe5938905a815a94b8352513','',0,1.80018962957989883425e+09);
INSERT INTO "seen" VALUES('b1257b24f3b11829bd85baf194eab193','',0,1.80018962957989883425e+09);
INSERT INTO "seen" VALUES('4121bd6d92a36fe87a3c4135df9b4804','',0,1.80018963059988880157e+09);
INSERT INTO "seen" VALUES('18a7ff16ff690386bc0718b63f01ce5e','',0,1.80018963161988878249e+09);
INSERT INTO "seen" VALUES('65e82eb887c6403523e5d57a10aaec2b','',0,1.80018963263988876349e+09);
INSERT INTO "seen" VALUES('a82910d28b89ff6140177a8186f59491','',0,1.8001896356998784543e+09);
INSERT INTO "seen" VALUES('1b9bd522470e6d14e589cc1edf5e2577','',0,1.8001896407998783588e+09);
INSERT INTO "seen" VALUES('090b3a4edb6dd5471495b2604a87f23d','',0,1.80018964589987826348e+09);
INSERT INTO "seen" VALUES('61ea3d2e6750669095a3b807e83915c4','Your choice: Got it',0,1.8001896479398682118e+09);
INSERT INTO "seen" VALUES('4d5620381897151b0fffb34a40af79b0','Your choice: Got it',0,1.8001896479398682118e+09);
INSERT INTO "seen" VALUES('1d1a536944d80fcf71bc37b6521001bd','Your choice: Got it',0,1.8001896479398682118e+09);
INSERT INTO "seen" VALUES('7b34e0f8e3c3bbfdd6493ba426650959','Your choice: Got it',0,1.8001896479398682118e+09);
INSERT INTO "seen" VALUES('7c8f6eadc7280177210d52c9f8ca04a3','Your choice: Got it',0,1.8001896479398682118e+09);
INSERT INTO "seen" VALUES('846184c9461376db1f5bd4122b7184ee','Your choice: #5 Ed',0,1.80018966119987797736e+09);
INSERT INTO "seen" VALUES('ff6dc6cfa4b7364c84a0f3da5e8d813e','Your choice: Nobody',0,1.80018966119987797736e+09);
INSERT INTO "seen" VALUES('3b0241c78490f89b2f82d9714689fc1e','Your choice: Nobody',0,1.80018966119987797736e+09);
INSERT INTO "seen" VALUES('5a248ca08762b31f7499aa094d114be2','Your choice: Nobody',0,1.80018966119987797736e+09);
INSERT INTO "seen" VALUES('c362d8ef83ddc0eb97968997845b006d','Your choice: Nobody',0,1.80018966119987797736e+09);
INSERT INTO "seen" VALUES('6ede15af53b0a57d8dcd7a0c03cc0801','',0,1.80018969281988883016e+09);
INSERT INTO "seen" VALUES('97697a41a04405b956a391bb3b1dcb92','',0,1.80018969281988883016e+09);
INSERT INTO "seen" VALUES('64d86611fbdb5a58e90cade5ec99d1aa','',0,1.80018969383987879756e+09);
INSERT INTO "seen" VALUES('9f7f9ced1790cc5b3c46c48c42ea6f05','',0,1.80018969383987879756e+09);
INSERT INTO "seen" VALUES('adade09319f793a05ef102e569a8bb32','',0,1.80018969383987879756e+09);
INSERT INTO "seen" VALUES('312ee1da0ba8353f663ddc64dda7fb05','',0,1.80018969383987879756e+09);
INSERT INTO "seen" VALUES('8600b6ad2a64d5b54431987ccd29c237','',0,1.80018969383987879756e+09);
INSERT INTO "seen" VALUES('265fec388522c2a592eb767d35f0bed8','',0,1.80018969383987879756e+09);
INSERT INTO "seen" VALUES('86216314543def2b777347797a15f164','',0,1.80018969383987879756e+09);
INSERT INTO "seen" VALUES('4293e7d59e0e9b795e81d1b407eeca02','',0,1.80018969485986876487e+09);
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
INSERT INTO "slot" VALUES(1,-1000000000008,'1:lobby',1,2,'ff8eebeb919698718548410f5a64c20f',0,0,1800000005.09999);
INSERT INTO "slot" VALUES(4,5000000001,'1:ask',1,NULL,'',0,0,1.8000222061199798583e+09);
INSERT INTO "slot" VALUES(5,5000000002,'1:ask',1,NULL,'',0,0,1.80001830611997985839e+09);
INSERT INTO "slot" VALUES(6,5000000003,'1:ask',1,NULL,'',0,0,1.80001830611997985839e+09);
INSERT INTO "slot" VALUES(7,5000000004,'1:ask',1,NULL,'',0,0,1.8000222061199798583e+09);
INSERT INTO "slot" VALUES(8,5000000005,'1:ask',1,NULL,'',0,0,1.8000222061199798583e+09);
INSERT INTO "slot" VALUES(9,5000000006,'1:ask',1,NULL,'',0,0,1.8000222061199798583e+09);
INSERT INTO "slot" VALUES(10,-1000000000008,'1:board',1,NULL,'',0,0,1.8000222061199798583e+09);
INSERT INTO "slot" VALUES(11,-1000000000008,'1:phase 1',1,NULL,'',0,0,1800003603.05999);
INSERT INTO "slot" VALUES(32,-1000000000008,'1:phase 2',1,8,'dbafca281d6985a6df5ea05009958317',0,0,1800009003.05999);
INSERT INTO "slot" VALUES(60,-1000000000008,'1:phase 4',1,10,'21dc34da6dcc3d1b31d02b0f3da27b7d',0,0,1800012904.07998);
INSERT INTO "slot" VALUES(74,-1000000000008,'1:phase 5',1,NULL,'',0,0,1.80001290509997987744e+09);
INSERT INTO "slot" VALUES(85,-1000000000008,'1:phase 6',1,NULL,'',0,0,1.80001860611997985834e+09);
INSERT INTO "slot" VALUES(108,-1000000000008,'1:phase 8',1,NULL,'',0,0,1.8000222061199798583e+09);
INSERT INTO "slot" VALUES(123,-1000000000008,'schedule',NULL,23,'c0269783b00311fc56b0ea751ec1022e',0,0,1.80002220917996978762e+09);
INSERT INTO "slot" VALUES(124,-1000000000008,'top',NULL,25,'7528188fb04496fae9e14225bf45b4ae',0,0,1.80002221019996976845e+09);
INSERT INTO "slot" VALUES(125,-1000000000024,'2:lobby',2,2,'ff8eebeb919698718548410f5a64c20f',0,0,1.80002221529995965962e+09);
INSERT INTO "slot" VALUES(128,5000000015,'2:ask',2,NULL,'',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(129,5000000016,'2:ask',2,NULL,'',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(130,5000000017,'2:ask',2,NULL,'',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(131,5000000018,'2:ask',2,NULL,'',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(132,5000000019,'2:ask',2,NULL,'',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(133,5000000020,'2:ask',2,NULL,'',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(134,-1000000000024,'2:board',2,4,'11cf447dde4851a06debdb34f64fb1bd',0,1,1.8001770173399393558e+09);
INSERT INTO "slot" VALUES(135,-1000000000024,'2:phase 1',2,NULL,'',0,0,1.80009781121995973592e+09);
INSERT INTO "slot" VALUES(145,-1000000000024,'settings',NULL,9,'843a41759809a11a1e28480b25d9d989',0,0,1.80002222039995932578e+09);
INSERT INTO "slot" VALUES(148,5000000015,'2:plan',2,12,'d3268f614b2f2efac2dddc95d420cb64',0,0,1800133200.0);
INSERT INTO "slot" VALUES(159,5000000015,'2:catchup',2,13,'c555dd4c3b65d8c6ec5b38e0e7bc0aa2',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(169,-1000000000024,'2:phase 2',2,10,'dbafca281d6985a6df5ea05009958317',0,0,1.80017521121995973595e+09);
INSERT INTO "slot" VALUES(203,-1000000000024,'2:phase 4',2,12,'9be3e2c15a21a9801e235adafc574a5a',0,0,1.800177015299949646e+09);
INSERT INTO "slot" VALUES(206,-1000000000024,'2:pause',2,14,'2058488643c2e6fdbe4ee06093e827d2',0,0,1.80017701325994968417e+09);
INSERT INTO "slot" VALUES(209,-1000000000016,'3:lobby',3,2,'7dea009c4b33854aa2bbdb2575ac7d1b',0,0,1.80017701937992930412e+09);
INSERT INTO "slot" VALUES(213,-1000000000016,'settings',NULL,4,'0696d63400faafc8f4716176c758325a',0,0,1.80017702039992928504e+09);
INSERT INTO "slot" VALUES(214,-1000000000040,'4:lobby',4,2,'ff8eebeb919698718548410f5a64c20f',0,0,1.80017702549991917611e+09);
INSERT INTO "slot" VALUES(217,5000000029,'4:ask',4,NULL,'',0,0,1.80018962345991921421e+09);
INSERT INTO "slot" VALUES(218,5000000030,'4:ask',4,NULL,'',0,0,1.80018602345991921426e+09);
INSERT INTO "slot" VALUES(219,5000000031,'4:ask',4,10,'048a5093f486b47b086dde2f398f4939',0,0,1.80018962549990916253e+09);
INSERT INTO "slot" VALUES(220,5000000032,'4:ask',4,NULL,'',0,0,1.80018602345991921426e+09);
INSERT INTO "slot" VALUES(221,5000000033,'4:ask',4,NULL,'',0,0,1.80018962345991921421e+09);
INSERT INTO "slot" VALUES(222,5000000034,'4:ask',4,NULL,'',0,0,1.80018962345991921421e+09);
INSERT INTO "slot" VALUES(223,-1000000000040,'4:board',4,4,'af529fe522a7d4497e7a55420b2af81f',0,1,1.80018962957989883425e+09);
INSERT INTO "slot" VALUES(224,-1000000000040,'4:phase 1',4,NULL,'',0,0,1.80018062345991921423e+09);
INSERT INTO "slot" VALUES(245,-1000000000040,'4:phase 2',4,8,'16268792891bb7704b12034642540176',0,0,1.80018602447990918157e+09);
INSERT INTO "slot" VALUES(270,-1000000000040,'4:phase 3',4,10,'21dc34da6dcc3d1b31d02b0f3da27b7d',0,0,1.80018962447990918153e+09);
INSERT INTO "slot" VALUES(274,-1000000000040,'4:gist 4',4,12,'a16ff98bed82b1f0df4533834fb880a5',0,0,1.80018604549990916255e+09);
INSERT INTO "slot" VALUES(283,-1000000000040,'4:phase 4',4,14,'04124e62c4f2446da103a2c71086d7ba',0,0,1.80018962651990914337e+09);
INSERT INTO "slot" VALUES(290,-1000000000047,'5:lobby',5,2,'c9bb8ddc6088617580e560660ef563ac',0,0,1.8001896479398682118e+09);
INSERT INTO "slot" VALUES(291,-1000000000047,'5:qr',5,NULL,'',0,0,1.80018964589987826348e+09);
INSERT INTO "slot" VALUES(292,5000000036,'5:console',5,5,'b99ff3db8a0ffb32365cb13c6a40608e',0,0,1.80018967139987778663e+09);
INSERT INTO "slot" VALUES(304,5000000036,'5:ask',5,4,'31a06fa8de35a1a874ff333df51e0cea',0,0,1.80018967139987778663e+09);
INSERT INTO "slot" VALUES(305,5000000037,'5:ask',5,3,'809a31b3dd6d656ebc4773bacb10b8ac',0,0,1.80018967139987778663e+09);
INSERT INTO "slot" VALUES(306,5000000038,'5:ask',5,3,'9f778dea5526588413342f26d5eec192',0,0,1.80018967139987778663e+09);
INSERT INTO "slot" VALUES(307,5000000039,'5:ask',5,3,'efcb608974198b5adc11d3b6858607c9',0,0,1.80018967139987778663e+09);
INSERT INTO "slot" VALUES(308,5000000040,'5:ask',5,3,'39df7c5f793f8ebf880ee60e1af20153',0,0,1.80018967139987778663e+09);
INSERT INTO "slot" VALUES(309,-1000000000047,'5:board',5,4,'aab708ad4de25d4af51ba32017a7c15e',0,1,1.80018969281988883016e+09);
INSERT INTO "slot" VALUES(311,-1000000000047,'5:phase 1',5,NULL,'',0,0,1.80018965793986821175e+09);
INSERT INTO "slot" VALUES(327,-1000000000047,'5:phase 2',5,8,'6195e2241c08fa662e5c5ef767207555',0,0,1.80018969179988884933e+09);
INSERT INTO "slot" VALUES(348,-1000000000047,'5:phase 3',5,10,'c60b15abd7c4528524e25d1eefdff1c8',0,0,1.80018967139987778663e+09);
INSERT INTO "slot" VALUES(351,5000000042,'6:ask',6,5,'0d7dedf829f75e40fd60ac5e7ebea923',0,0,1.80018969383987879756e+09);
INSERT INTO "slot" VALUES(352,-1000000000032,'7:lobby',7,2,'ff8eebeb919698718548410f5a64c20f',0,0,1.80018969893986868855e+09);
INSERT INTO "slot" VALUES(355,5000000022,'7:ask',7,4,'ed9ab92121ff97d4fd5db3cec25a9103',0,0,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(356,5000000023,'7:ask',7,4,'299d17e925a28b1facc187a11043c871',0,0,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(357,5000000024,'7:ask',7,4,'7921aaba61f627b8468157c367def3ed',0,0,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(358,5000000025,'7:ask',7,4,'1b642ea02e86d180c2098036b3e280b3',0,0,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(359,5000000026,'7:ask',7,4,'0bc65c995b8038c954c852087841c6c9',0,0,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(360,5000000027,'7:ask',7,4,'1ff511bf76101f6c38f7c39dd6b7a1bf',0,0,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(361,-1000000000032,'7:board',7,4,'bd82c9dc0e7ba03e03c69e836707506f',0,1,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(362,-1000000000032,'7:phase 1',7,NULL,'',0,0,1.80018976893986868857e+09);
INSERT INTO "slot" VALUES(371,-1000000000032,'7:phase 2',7,8,'8388646ae5810d7c8eda68d482da0e46',0,0,1.80018976893986868857e+09);
CREATE TABLE "standing" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "season" INT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "games" INT NOT NULL,
    "wins" INT NOT NULL,
    "best" INT NOT NULL,
    "village_mu" REAL NOT NULL,
    "village_sigma" REAL NOT NULL,
    "wolves_mu" REAL NOT NULL,
    "wolves_sigma" REAL NOT NULL,
    CONSTRAINT "uid_standing_chat_id_d8a575" UNIQUE ("chat_id", "season", "user_id")
);
INSERT INTO "standing" VALUES(1,-1000000000008,1,0,0,0,0,0.0,25.0,-6.50688709770773,2.39793141734571868539e+01);
INSERT INTO "standing" VALUES(2,-1000000000008,1,5000000001,1,0,0,0.0,8.33333333333333392545e+00,-7.23051720138387365999e-01,8.29662595015526882491e+00);
INSERT INTO "standing" VALUES(3,-1000000000008,1,5000000002,1,1,0,7.23051720138387365999e-01,8.30751532460132224855e+00,0.0,8.33333333333333392545e+00);
INSERT INTO "standing" VALUES(4,-1000000000008,1,5000000003,1,1,1,7.23051720138387365999e-01,8.30751532460132224855e+00,0.0,8.33333333333333392545e+00);
INSERT INTO "standing" VALUES(5,-1000000000008,1,5000000004,1,1,0,7.23051720138387365999e-01,8.30751532460132224855e+00,0.0,8.33333333333333392545e+00);
INSERT INTO "standing" VALUES(6,-1000000000008,1,5000000005,1,1,0,7.23051720138387365999e-01,8.30751532460132224855e+00,0.0,8.33333333333333392545e+00);
INSERT INTO "standing" VALUES(7,-1000000000008,1,5000000006,1,1,0,7.23051720138387365999e-01,8.30751532460132224855e+00,0.0,8.33333333333333392545e+00);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'werewolf','0001_initial','2026-12-31 11:27:08.518098+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'werewolf','0002_notes','2026-12-31 11:27:08.541197+00:00');
INSERT INTO "tortoise_migrations" VALUES(3,'werewolf','0003_digests','2026-12-31 11:27:08.629253+00:00');
INSERT INTO "tortoise_migrations" VALUES(4,'werewolf','0004_introduced','2026-12-31 11:27:08.638730+00:00');
INSERT INTO "tortoise_migrations" VALUES(5,'werewolf','0005_usernames','2026-12-31 11:27:08.648007+00:00');
INSERT INTO "tortoise_migrations" VALUES(6,'werewolf','0006_coached','2026-12-31 11:27:08.656166+00:00');
INSERT INTO "tortoise_migrations" VALUES(7,'werewolf','0007_club','2026-12-31 11:27:08.893866+00:00');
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
CREATE INDEX "idx_schedule_chat_id_b1e30a" ON "schedule" ("chat_id");
CREATE INDEX "idx_schedule_opens_a_4277f9" ON "schedule" ("opens_at");
CREATE INDEX "idx_season_is_open_057b23" ON "season" ("is_open");
CREATE INDEX "idx_standing_user_id_c0545c" ON "standing" ("user_id");
CREATE INDEX "outcome_by_group" ON "outcome" ("chat_id", "game_id");
CREATE INDEX "outcome_by_time" ON "outcome" ("ended_at");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',7);
INSERT INTO "sqlite_sequence" VALUES('heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('person',5000000042);
INSERT INTO "sqlite_sequence" VALUES('chat_group',0);
INSERT INTO "sqlite_sequence" VALUES('game',7);
INSERT INTO "sqlite_sequence" VALUES('attendance',36);
INSERT INTO "sqlite_sequence" VALUES('outbox',616);
INSERT INTO "sqlite_sequence" VALUES('slot',378);
INSERT INTO "sqlite_sequence" VALUES('journal',49);
INSERT INTO "sqlite_sequence" VALUES('delivered',7);
INSERT INTO "sqlite_sequence" VALUES('outcome',1);
INSERT INTO "sqlite_sequence" VALUES('season',1);
INSERT INTO "sqlite_sequence" VALUES('result',6);
INSERT INTO "sqlite_sequence" VALUES('standing',7);
INSERT INTO "sqlite_sequence" VALUES('achievement',6);
INSERT INTO "sqlite_sequence" VALUES('member',3);
INSERT INTO "sqlite_sequence" VALUES('schedule',1);
INSERT INTO "sqlite_sequence" VALUES('note',1);
COMMIT;
