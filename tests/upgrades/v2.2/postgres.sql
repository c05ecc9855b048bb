CREATE TABLE public.achievement (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    name character varying(32) NOT NULL,
    with_computers boolean NOT NULL
);
CREATE SEQUENCE public.achievement_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.achievement_id_seq OWNED BY public.achievement.id;
CREATE TABLE public.attendance (
    id bigint NOT NULL,
    game_id bigint NOT NULL,
    user_id bigint NOT NULL,
    open boolean NOT NULL
);
COMMENT ON TABLE public.attendance IS 'A person whose name is in a game''s state, as a player or as its host.';
CREATE SEQUENCE public.attendance_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.attendance_id_seq OWNED BY public.attendance.id;
CREATE TABLE public.chat_group (
    id bigint NOT NULL,
    preferences text NOT NULL,
    spoken text NOT NULL,
    host_id bigint,
    upgraded_at double precision
);
CREATE SEQUENCE public.chat_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.chat_group_id_seq OWNED BY public.chat_group.id;
CREATE TABLE public.delivered (
    game_id bigint NOT NULL,
    at double precision NOT NULL
);
COMMENT ON TABLE public.delivered IS 'When the latest letter to open a window left the outbox.';
CREATE SEQUENCE public.delivered_game_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.delivered_game_id_seq OWNED BY public.delivered.game_id;
CREATE TABLE public.digest (
    key character varying(64) NOT NULL,
    digest character varying(16) NOT NULL,
    at double precision NOT NULL
);
COMMENT ON TABLE public.digest IS 'A keyed digest of a group message, by which an edit is told from a reaction.';
CREATE TABLE public.game (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    status character varying(16) NOT NULL,
    live boolean NOT NULL,
    wake_at double precision,
    updated_at double precision NOT NULL,
    state text NOT NULL,
    snapshot text,
    revision bigint DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.game_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_id_seq OWNED BY public.game.id;
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    at double precision NOT NULL
);
COMMENT ON TABLE public.heartbeat IS 'One row: the last moment the bot was known to work.';
CREATE SEQUENCE public.heartbeat_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.heartbeat_id_seq OWNED BY public.heartbeat.id;
CREATE TABLE public.interrupted (
    game_id bigint NOT NULL,
    since double precision NOT NULL
);
COMMENT ON TABLE public.interrupted IS 'A game that is still owed the time lost to downtime.';
CREATE SEQUENCE public.interrupted_game_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.interrupted_game_id_seq OWNED BY public.interrupted.game_id;
CREATE TABLE public.journal (
    id bigint NOT NULL,
    game_id bigint NOT NULL,
    number integer NOT NULL,
    at double precision NOT NULL,
    input text NOT NULL,
    notices text NOT NULL
);
COMMENT ON TABLE public.journal IS 'One input and the notices that it caused, as JSON. It is read, but never replayed.';
CREATE SEQUENCE public.journal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.journal_id_seq OWNED BY public.journal.id;
CREATE TABLE public.member (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL,
    kind character varying(16) NOT NULL
);
COMMENT ON TABLE public.member IS 'What carries over to a group''s next game, for one person.';
CREATE SEQUENCE public.member_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.member_id_seq OWNED BY public.member.id;
CREATE TABLE public.note (
    id bigint NOT NULL,
    game_id bigint NOT NULL,
    user_id bigint NOT NULL,
    seat integer NOT NULL,
    mark character varying(64) NOT NULL,
    text text NOT NULL
);
COMMENT ON TABLE public.note IS 'What one person has noted about one seat. Nobody else ever sees it.';
CREATE SEQUENCE public.note_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.note_id_seq OWNED BY public.note.id;
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    version smallint NOT NULL,
    action character varying(16) NOT NULL,
    chat_id bigint NOT NULL,
    slot text,
    game_id bigint,
    opens_window smallint NOT NULL,
    priority smallint NOT NULL,
    yields smallint NOT NULL,
    not_before double precision NOT NULL,
    created_at double precision NOT NULL,
    body text NOT NULL
);
COMMENT ON TABLE public.outbox IS 'One thing to send, edit, delete or unpin in a chat.';
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.outcome (
    game_id bigint NOT NULL,
    chat_id bigint NOT NULL,
    side character varying(32) NOT NULL,
    with_computers boolean NOT NULL
);
CREATE SEQUENCE public.outcome_game_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outcome_game_id_seq OWNED BY public.outcome.game_id;
CREATE TABLE public.parked (
    id bigint NOT NULL,
    key character varying(64) NOT NULL,
    payload text NOT NULL
);
COMMENT ON TABLE public.parked IS 'A slow update, kept so that polling can move past it.';
CREATE SEQUENCE public.parked_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.parked_id_seq OWNED BY public.parked.id;
CREATE TABLE public.person (
    id bigint NOT NULL,
    name text NOT NULL,
    telegram_language character varying(16) NOT NULL,
    language text,
    zone text,
    sleep_start integer NOT NULL,
    sleep_end integer NOT NULL,
    reachable boolean NOT NULL,
    introduced boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.person_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.person_id_seq OWNED BY public.person.id;
CREATE TABLE public.picture (
    key character varying(255) NOT NULL,
    file_id text NOT NULL
);
COMMENT ON TABLE public.picture IS 'Telegram''s id for a fixed picture that has been uploaded.';
CREATE TABLE public.result (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL,
    role character varying(32) NOT NULL,
    won boolean NOT NULL,
    survived boolean NOT NULL,
    with_computers boolean NOT NULL
);
CREATE SEQUENCE public.result_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.result_id_seq OWNED BY public.result.id;
CREATE TABLE public.seen (
    key character varying(64) NOT NULL,
    toast text NOT NULL,
    alert smallint NOT NULL,
    at double precision NOT NULL
);
COMMENT ON TABLE public.seen IS 'An update that has been applied, and its toast.';
CREATE TABLE public.slot (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    name character varying(255) NOT NULL,
    game_id bigint,
    message_id bigint,
    digest character varying(32) NOT NULL,
    photo smallint NOT NULL,
    pinned smallint NOT NULL,
    updated_at double precision NOT NULL
);
COMMENT ON TABLE public.slot IS 'The message that a slot names.';
CREATE SEQUENCE public.slot_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.slot_id_seq OWNED BY public.slot.id;
CREATE TABLE public.tortoise_migrations (
    id integer NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.tortoise_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tortoise_migrations_id_seq OWNED BY public.tortoise_migrations.id;
ALTER TABLE ONLY public.achievement ALTER COLUMN id SET DEFAULT nextval('public.achievement_id_seq'::regclass);
ALTER TABLE ONLY public.attendance ALTER COLUMN id SET DEFAULT nextval('public.attendance_id_seq'::regclass);
ALTER TABLE ONLY public.chat_group ALTER COLUMN id SET DEFAULT nextval('public.chat_group_id_seq'::regclass);
ALTER TABLE ONLY public.delivered ALTER COLUMN game_id SET DEFAULT nextval('public.delivered_game_id_seq'::regclass);
ALTER TABLE ONLY public.game ALTER COLUMN id SET DEFAULT nextval('public.game_id_seq'::regclass);
ALTER TABLE ONLY public.heartbeat ALTER COLUMN id SET DEFAULT nextval('public.heartbeat_id_seq'::regclass);
ALTER TABLE ONLY public.interrupted ALTER COLUMN game_id SET DEFAULT nextval('public.interrupted_game_id_seq'::regclass);
ALTER TABLE ONLY public.journal ALTER COLUMN id SET DEFAULT nextval('public.journal_id_seq'::regclass);
ALTER TABLE ONLY public.member ALTER COLUMN id SET DEFAULT nextval('public.member_id_seq'::regclass);
ALTER TABLE ONLY public.note ALTER COLUMN id SET DEFAULT nextval('public.note_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.outcome ALTER COLUMN game_id SET DEFAULT nextval('public.outcome_game_id_seq'::regclass);
ALTER TABLE ONLY public.parked ALTER COLUMN id SET DEFAULT nextval('public.parked_id_seq'::regclass);
ALTER TABLE ONLY public.person ALTER COLUMN id SET DEFAULT nextval('public.person_id_seq'::regclass);
ALTER TABLE ONLY public.result ALTER COLUMN id SET DEFAULT nextval('public.result_id_seq'::regclass);
ALTER TABLE ONLY public.slot ALTER COLUMN id SET DEFAULT nextval('public.slot_id_seq'::regclass);
ALTER TABLE ONLY public.tortoise_migrations ALTER COLUMN id SET DEFAULT nextval('public.tortoise_migrations_id_seq'::regclass);
INSERT INTO public.achievement VALUES (1, 5000000002, 'first_win', false);
INSERT INTO public.achievement VALUES (2, 5000000003, 'first_win', false);
INSERT INTO public.achievement VALUES (3, 5000000004, 'first_win', false);
INSERT INTO public.achievement VALUES (4, 5000000005, 'first_win', false);
INSERT INTO public.achievement VALUES (5, 5000000006, 'first_win', false);
INSERT INTO public.achievement VALUES (6, 5000000002, 'small_print', false);
INSERT INTO public.attendance VALUES (1, 1, 5000000001, false);
INSERT INTO public.attendance VALUES (2, 1, 5000000002, false);
INSERT INTO public.attendance VALUES (3, 1, 5000000003, false);
INSERT INTO public.attendance VALUES (4, 1, 5000000004, false);
INSERT INTO public.attendance VALUES (5, 1, 5000000005, false);
INSERT INTO public.attendance VALUES (6, 1, 5000000006, false);
INSERT INTO public.attendance VALUES (7, 2, 5000000015, true);
INSERT INTO public.attendance VALUES (8, 2, 5000000016, true);
INSERT INTO public.attendance VALUES (9, 2, 5000000017, true);
INSERT INTO public.attendance VALUES (10, 2, 5000000018, true);
INSERT INTO public.attendance VALUES (11, 2, 5000000019, true);
INSERT INTO public.attendance VALUES (12, 2, 5000000020, true);
INSERT INTO public.attendance VALUES (13, 3, 5000000008, true);
INSERT INTO public.attendance VALUES (14, 3, 5000000009, true);
INSERT INTO public.attendance VALUES (15, 3, 5000000010, true);
INSERT INTO public.attendance VALUES (16, 3, 5000000011, true);
INSERT INTO public.attendance VALUES (17, 3, 5000000012, true);
INSERT INTO public.attendance VALUES (18, 3, 5000000013, true);
INSERT INTO public.attendance VALUES (19, 4, 5000000029, true);
INSERT INTO public.attendance VALUES (20, 4, 5000000030, true);
INSERT INTO public.attendance VALUES (21, 4, 5000000031, true);
INSERT INTO public.attendance VALUES (22, 4, 5000000032, true);
INSERT INTO public.attendance VALUES (23, 4, 5000000033, true);
INSERT INTO public.attendance VALUES (24, 4, 5000000034, true);
INSERT INTO public.attendance VALUES (25, 5, 5000000022, true);
INSERT INTO public.attendance VALUES (26, 5, 5000000023, true);
INSERT INTO public.attendance VALUES (27, 5, 5000000024, true);
INSERT INTO public.attendance VALUES (28, 5, 5000000025, true);
INSERT INTO public.attendance VALUES (29, 5, 5000000026, true);
INSERT INTO public.attendance VALUES (30, 5, 5000000027, true);
INSERT INTO public.chat_group VALUES (-1000000000008, '{}', 'en zh_Hans', 5000000001, NULL);
INSERT INTO public.chat_group VALUES (-1000000000024, '{"zone":"Europe/Berlin","quiet":[60,420]}', 'en zh_Hans', 5000000015, NULL);
INSERT INTO public.chat_group VALUES (-1000000000016, '{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","left_out":[],"dark_moons":[]}}', '', 5000000008, NULL);
INSERT INTO public.chat_group VALUES (-1000000000040, '{}', 'en zh_Hans', 5000000029, NULL);
INSERT INTO public.chat_group VALUES (-1000000000032, '{}', 'en zh_Hans', 5000000022, NULL);
INSERT INTO public.delivered VALUES (1, 1800009646.1199698);
INSERT INTO public.delivered VALUES (2, 1800123086.1199698);
INSERT INTO public.delivered VALUES (4, 1800130388.4599395);
INSERT INTO public.delivered VALUES (5, 1800130515.799909);
INSERT INTO public.digest VALUES ('-1000000000008:1', '7e03f8187990192c', 1800000000);
INSERT INTO public.digest VALUES ('-1000000000008:3', '32e585198b30994d', 1800000040);
INSERT INTO public.digest VALUES ('-1000000000024:1', 'a256fee6510ec318', 1800013246.1199698);
INSERT INTO public.digest VALUES ('-1000000000024:3', '91bc409449850b6d', 1800013286.1199698);
INSERT INTO public.digest VALUES ('-1000000000024:8', 'dae88e002954dad2', 1800013290.1999598);
INSERT INTO public.digest VALUES ('-1000000000024:13', '9712f34a7a81e628', 1800123095.1999598);
INSERT INTO public.digest VALUES ('-1000000000016:1', '835d79462e21606b', 1800123103.3599596);
INSERT INTO public.digest VALUES ('-1000000000016:3', 'e243f99a1a7a2252', 1800123143.3599596);
INSERT INTO public.digest VALUES ('-1000000000040:1', '187b87d0a2420fac', 1800123147.4399495);
INSERT INTO public.digest VALUES ('-1000000000040:3', '83e6bdf4b3c71629', 1800123187.4399495);
INSERT INTO public.digest VALUES ('-1000000000040:11', '0286c74677dc84fd', 1800126793.5599194);
INSERT INTO public.digest VALUES ('-1000000000040:14', '69ce974239f25ac0', 1800130401.7199192);
INSERT INTO public.digest VALUES ('-1000000000032:1', '3ae21bcecdbfb7a3', 1800130401.7199192);
INSERT INTO public.digest VALUES ('-1000000000032:3', '53a2e385d66069ed', 1800130441.7199192);
INSERT INTO public.game VALUES (5, -1000000000032, 'running', true, 1800130605.799909, 1800130515.799909, '{"version":1,"title":"Village","thread_id":null,"pace":"live","preferences":{},"host_id":5000000022,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000022,"name":"Ann","language":"en","active_in_phase":1,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}],"prompted":2},{"user_id":5000000023,"name":"Bo","language":"zh_Hans","prompted":2},{"user_id":5000000024,"name":"Cy","language":"en","preface":[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true}],"prompted":2},{"user_id":5000000025,"name":"Di","language":"zh_Hans","preface":[{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]}],"prompted":2},{"user_id":5000000026,"name":"Ed","language":"en","prompted":2},{"user_id":5000000027,"name":"Flo","language":"zh_Hans","preface":[{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]}],"prompted":2}],"initiated":["50aaf639e295","7ca8fca4bdab","b3b8a54430ab","f052db228bbf","ad45d2307c1b","f1c1ea5cf81f"],"opened":1800130515.799909,"length":90.0,"windows":2,"fairness":{"since":1800130515.799909,"share":90.0,"latest":1800173805.799909},"post":"phase 2","entries":2}', '{"version":2,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{"lovers":2},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"witch","first_role":"witch","costume":[true,20,[]]},"3":{"role":"cupid","first_role":"cupid","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["cupid","villager","villager","villager","werewolf","witch"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":false,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"love":{"6":4,"4":6}}},"tonight":{"packs":[{"members":[1],"prey":[2,3,4,5,6]}]},"today":{},"agenda":[{"kind":"night"},{"kind":"small_hours"},{"kind":"first_light"},{"kind":"daybreak"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"night","window":"night","questions":[{"verb":"suspect","seat":2,"options":[1,3,4,5,6]},{"verb":"suspect","seat":3,"options":[1,2,4,5,6]},{"verb":"suspect","seat":4,"options":[1,2,3,5,6]},{"verb":"suspect","seat":5,"options":[1,2,3,4,6]},{"verb":"suspect","seat":6,"options":[1,2,3,4,5]},{"verb":"bite","seat":1,"options":[2,3,4,5,6],"purpose":"kill","team":[1]}],"id":2},"phases_opened":2,"outcome":null,"news":[]}}', 9);
INSERT INTO public.game VALUES (1, -1000000000008, 'over', false, NULL, 1800013246.1199698, '{"version":1,"title":"Village","thread_id":null,"pace":"day","preferences":{},"host_id":5000000001,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000001,"name":"Ann","language":"en","missed_in_public":2,"active_in_phase":1,"reminded":true,"prompted":8},{"user_id":5000000002,"name":"Bo","language":"zh_Hans","active_in_phase":8,"acted_at":10,"prompted":6},{"user_id":5000000003,"name":"Cy","language":"en","active_in_phase":8,"acted_at":11,"prompted":6},{"user_id":5000000004,"name":"Di","language":"zh_Hans","missed_in_public":2,"reminded":true,"prompted":8},{"user_id":5000000005,"name":"Ed","language":"en","missed_in_public":2,"reminded":true,"prompted":8},{"user_id":5000000006,"name":"Flo","language":"zh_Hans","missed_in_public":2,"reminded":true,"prompted":8}],"initiated":["382d0f774e72","b93418e056b7","a8996cd711be","792083c74965","afc7d7516988","47c49083bb21"],"opened":1800009646.1199698,"length":3600.0,"windows":8,"counted":true,"fairness":{"since":1800009646.1199698,"share":3600.0,"latest":1800056446.1199698},"progress_shown":1800009655.1999598,"entries":12,"touched_in_round":2,"host_missed":2}', '{"version":2,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]],"shown":"werewolf"},"2":{"role":"villager","first_role":"villager","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["villager","villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":2,"daylight":true,"living":[2,3,4,5,6],"deaths":[{"seat":1,"cause":"verdict"}],"toll":1,"shown_dead":["werewolf"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1],"signers":[2]},"links":{"guarded":{},"died_at":{"1":5}},"counts":{"quiet_days":1,"toll_yesterday":0}},"tonight":{},"today":{"ballots":1},"agenda":[],"phase":null,"phases_opened":8,"outcome":{"side":"village","reason":"no_wolves","winners":[2,3,4,5,6],"sit_out":[2]},"news":[]}}', 25);
INSERT INTO public.game VALUES (2, -1000000000024, 'running', false, 1800382295.1999598, 1800123095.1999598, '{"version":1,"title":"Village","thread_id":null,"pace":"long","preferences":{"zone":"Europe/Berlin","quiet":[60,420]},"host_id":5000000015,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000015,"name":"Ann","language":"en","active_in_phase":4,"acted_at":6,"due":1800133200.0,"wakes_at":1800169200.0,"offered_plan_for":1800050400.0,"preface":[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"pack","to":[1],"round":0,"who":[1]}],"prompted":2},{"user_id":5000000016,"name":"Bo","language":"zh_Hans","active_in_phase":1,"due":1800177086.1199698,"prompted":2},{"user_id":5000000017,"name":"Cy","language":"en","due":1800177086.1199698,"prompted":2},{"user_id":5000000018,"name":"Di","language":"zh_Hans","due":1800177086.1199698,"prompted":2},{"user_id":5000000019,"name":"Ed","language":"en","due":1800177086.1199698,"prompted":2},{"user_id":5000000020,"name":"Flo","language":"zh_Hans","due":1800177086.1199698,"prompted":2}],"initiated":["4b33a4ad6334","8cb1a7d031f4","c9f529d9d2aa","c54fc153ccc2","ad4add4bbf00","5e8a05989f98"],"opened":1800123086.1199698,"length":43200.0,"windows":4,"fairness":{"since":1800123086.1199698,"share":3600.0,"latest":1800231086.1199698},"progress_shown":1800123091.1199698,"pause":{"since":1800123095.1999598,"until":1800382295.1999598,"exiled":false,"by_host":false},"post":"phase 4","entries":6,"touched_in_round":1}', '{"version":2,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"hunter","first_role":"hunter","costume":[true,20,[]],"orders":{"shoot":[1]}},"3":{"role":"seer","first_role":"seer","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{"burial":1},"face_down":null,"round":1,"daylight":true,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{}}},"tonight":{},"today":{},"agenda":[{"kind":"ballot","verb":"vote","between":[],"during_talk":true},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"vote","window":"talk","questions":[{"verb":"vote","seat":1,"options":[2,3,4,5,6],"purpose":"condemn","public":true,"needed":false,"answer":[2]},{"verb":"vote","seat":2,"options":[1,3,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":3,"options":[1,2,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":4,"options":[1,2,3,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":5,"options":[1,2,3,4,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":6,"options":[1,2,3,4,5],"purpose":"condemn","public":true,"needed":false},{"verb":"ready","seat":1,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":2,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":3,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":4,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":5,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":6,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true}],"id":4,"talk":true},"phases_opened":4,"outcome":null,"news":[]}}', 21);
INSERT INTO public.game VALUES (3, -1000000000016, 'lobby', false, 1800295903.3599596, 1800123143.3599596, '{"version":1,"title":"Village","thread_id":null,"pace":"long","preferences":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","left_out":[],"dark_moons":[]}},"host_id":5000000008,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000008,"name":"Ann","language":"en"},{"user_id":5000000009,"name":"Bo","language":"zh_Hans"},{"user_id":5000000010,"name":"Cy","language":"en"},{"user_id":5000000011,"name":"Di","language":"zh_Hans"},{"user_id":5000000012,"name":"Ed","language":"en"},{"user_id":5000000013,"name":"Flo","language":"zh_Hans"}],"opened":1800123103.3599596,"length":172800.0,"fairness":{}}', NULL, 8);
INSERT INTO public.game VALUES (4, -1000000000040, 'running', false, 1800151993.5599194, 1800130401.7199192, '{"version":1,"title":"Village","thread_id":null,"pace":"day","preferences":{},"host_id":5000000029,"host_name":"Ann","host_language":"en","hears_chat":true,"can_delete":true,"players":[{"user_id":5000000029,"name":"Ann","language":"en","missed_in_public":1,"active_in_phase":2,"acted_at":3,"prompted":3},{"user_id":5000000030,"name":"Bo","language":"zh_Hans","active_in_phase":4,"prompted":2,"told":["graveyard","graveyard 1held"]},{"user_id":5000000031,"name":"Cy","language":"en","active_in_phase":4,"away":[1800130393.5599194,1800151993.5599194],"due":1800151993.5599194,"wakes_at":1800151993.5599194,"prompted":4,"told":["graveyard"]},{"user_id":5000000032,"name":"Di","language":"zh_Hans","active_in_phase":4,"acted_at":5,"prompted":2},{"user_id":5000000033,"name":"Ed","language":"en","missed_in_public":1,"prompted":3},{"user_id":5000000034,"name":"Flo","language":"zh_Hans","missed_in_public":1,"prompted":3}],"initiated":["0c923edb1b89","48c39e721c2d","d9a5e264403c","74e8d58eae8b","57af59634267","dd3afe6b486f"],"opened":1800130388.4599395,"length":900.0,"windows":4,"fairness":{"since":1800130388.4599395,"share":900.0,"latest":1800174488.4599395,"closes":1800152888.4599395,"announced":1800152888.4599395},"progress_shown":1800130388.4599395,"post":"phase 4","entries":7,"touched_in_round":1,"host_missed":1,"held_lines":[{"line":{"seat":2,"text":"it was Ann"},"readers":[3]}]}', '{"version":2,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"seer","first_role":"seer","costume":[true,20,[]],"shown":"seer"},"3":{"role":"hunter","first_role":"hunter","costume":[false,21,[]],"shown":"hunter"},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]],"plan":{"vote":[1]}},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":true,"living":[1,4,5,6],"deaths":[{"seat":2,"cause":"bite"},{"seat":3,"cause":"verdict"}],"toll":2,"shown_dead":["seer","hunter"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{},"died_at":{"2":2,"3":3}}},"tonight":{},"today":{"ballots":1},"agenda":[{"kind":"last_shot","dead":[3]},{"kind":"judge"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"shot","window":"solo","questions":[{"verb":"shoot","seat":3,"options":[1,4,5,6],"purpose":"kill","final":true}],"id":4,"who":[3]},"phases_opened":4,"outcome":null,"news":[]}}', 21);
INSERT INTO public.heartbeat VALUES (1, 1800130515.799909);
INSERT INTO public.journal VALUES (1, 1, 0, 1800000040, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (2, 1, 1, 1800001841.01999, '{"kind":"timeout","phase":1}', '[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.journal VALUES (3, 1, 2, 1800003641.01999, '{"kind":"timeout","phase":2}', '[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO public.journal VALUES (4, 1, 3, 1800003941.01999, '{"kind":"timeout","phase":3}', '[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.devils_pact"]}]');
INSERT INTO public.journal VALUES (5, 1, 4, 1800003946.01999, '{"kind":"answer","phase":4,"seat":3,"verb":"vote","picks":[2]}', '[]');
INSERT INTO public.journal VALUES (6, 1, 5, 1800007541.01999, '{"kind":"timeout","phase":4}', '[{"kind":"tally","to":"everyone","round":1,"votes":[[3,2,1]],"totals":[[2,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[2]}]');
INSERT INTO public.journal VALUES (7, 1, 6, 1800007546.1199698, '{"kind":"answer","phase":5,"seat":2,"verb":"pact","picks":[101]}', '[{"kind":"pact_signed","to":"everyone","round":1,"who":[2]},{"kind":"nightfall","to":"everyone","round":2}]');
INSERT INTO public.journal VALUES (8, 1, 7, 1800009346.1199698, '{"kind":"timeout","phase":6}', '[{"kind":"no_hunt","to":[],"round":2}]');
INSERT INTO public.journal VALUES (9, 1, 8, 1800009646.1199698, '{"kind":"timeout","phase":7}', '[{"kind":"dawn","to":"everyone","round":2},{"kind":"nobody_died","to":"everyone","round":2}]');
INSERT INTO public.journal VALUES (10, 1, 9, 1800009651.1199698, '{"kind":"answer","phase":8,"seat":2,"verb":"vote","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (11, 1, 10, 1800009655.1999598, '{"kind":"answer","phase":8,"seat":3,"verb":"vote","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (12, 1, 11, 1800013246.1199698, '{"kind":"timeout","phase":8}', '[{"kind":"tally","to":"everyone","round":2,"votes":[[2,1,1],[3,1,1]],"totals":[[1,2.0]]},{"kind":"verdict","to":"everyone","round":2,"who":[1]},{"kind":"cause","to":[],"round":2,"who":[1],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":2,"who":[1]},{"kind":"shown","to":"everyone","round":2,"who":[1],"terms":["role.werewolf"]},{"kind":"ended","to":"everyone","round":2,"who":[2,3,4,5,6],"terms":["side.village"]},{"kind":"pact_due","to":"everyone","round":2,"who":[2]}]');
INSERT INTO public.journal VALUES (13, 2, 0, 1800013286.1199698, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.hunter"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.seer"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (14, 2, 1, 1800013298.3599596, '{"kind":"order","seat":2,"verb":"shoot","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (15, 2, 2, 1800056486.1199698, '{"kind":"timeout","phase":1}', '[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.journal VALUES (16, 2, 3, 1800121286.1199698, '{"kind":"timeout","phase":2}', '[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO public.journal VALUES (17, 2, 4, 1800123086.1199698, '{"kind":"timeout","phase":3}', '[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.burial"]}]');
INSERT INTO public.journal VALUES (18, 2, 5, 1800123091.1199698, '{"kind":"answer","phase":4,"seat":1,"verb":"vote","picks":[2]}', '[]');
INSERT INTO public.journal VALUES (19, 4, 0, 1800123187.4399495, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.seer"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.hunter"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (20, 4, 1, 1800124988.4599395, '{"kind":"timeout","phase":1}', '[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.journal VALUES (21, 4, 2, 1800124993.4599395, '{"kind":"answer","phase":2,"seat":1,"verb":"bite","picks":[2]}', '[{"kind":"team_pick","to":[1],"round":1,"who":[1],"whom":[2]}]');
INSERT INTO public.journal VALUES (22, 4, 3, 1800126788.4599395, '{"kind":"timeout","phase":2}', '[{"kind":"hunted","to":[],"round":1,"who":[1],"whom":[2]},{"kind":"dawn","to":"everyone","round":1},{"kind":"cause","to":[],"round":1,"who":[2],"terms":["cause.bite"]},{"kind":"died","to":"everyone","round":1,"who":[2]},{"kind":"shown","to":"everyone","round":1,"who":[2],"terms":["role.seer"]}]');
INSERT INTO public.journal VALUES (23, 4, 4, 1800126793.5599194, '{"kind":"answer","phase":3,"seat":4,"verb":"vote","picks":[3]}', '[]');
INSERT INTO public.journal VALUES (24, 4, 5, 1800130388.4599395, '{"kind":"timeout","phase":3}', '[{"kind":"tally","to":"everyone","round":1,"votes":[[4,3,1]],"totals":[[3,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[3]},{"kind":"cause","to":[],"round":1,"who":[3],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":1,"who":[3]},{"kind":"shown","to":"everyone","round":1,"who":[3],"terms":["role.hunter"]}]');
INSERT INTO public.journal VALUES (25, 4, 6, 1800130401.7199192, '{"kind":"plan","seat":4,"verb":"vote","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (26, 5, 0, 1800130441.7199192, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.witch"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.cupid"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (27, 5, 1, 1800130515.799909, '{"kind":"timeout","phase":1}', '[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true},{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]},{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]},{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.member VALUES (1, -1000000000008, 5000000002, 'barred');
INSERT INTO public.member VALUES (2, -1000000000040, 5000000035, 'standby');
INSERT INTO public.note VALUES (1, 4, 5000000032, 1, 'wolf', 'Too quiet, 太安静');
INSERT INTO public.outbox VALUES (402, 1, 'react', -1000000000032, NULL, NULL, 0, 6, 3, 0, 1800130515.799909, '{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false},"message_id":8,"value":"👌"}');
INSERT INTO public.outbox VALUES (403, 1, 'tag', -1000000000032, NULL, NULL, 0, 6, 3, 0, 1800130515.799909, '{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false},"message_id":5000000022,"value":"#1"}');
INSERT INTO public.outbox VALUES (404, 1, 'delete', -1000000000032, NULL, NULL, 0, 3, 3, 0, 1800130515.799909, '{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":1,"live":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false},"message_id":8}');
INSERT INTO public.outcome VALUES (1, -1000000000008, 'village', false);
INSERT INTO public.person VALUES (5000000001, 'Ann', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000002, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000003, 'Cy', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000004, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000005, 'Ed', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000006, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000016, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000017, 'Cy', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000018, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000019, 'Ed', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000020, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000015, 'Ann', 'en', NULL, 'Europe/Berlin', 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000008, 'Ann', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000009, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000010, 'Cy', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000011, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000012, 'Ed', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000013, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000029, 'Ann', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000030, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000031, 'Cy', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000032, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000033, 'Ed', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000034, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000035, 'Admin', 'en', NULL, NULL, 1380, 480, false, false);
INSERT INTO public.person VALUES (5000000022, 'Ann', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000023, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000024, 'Cy', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000025, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000026, 'Ed', 'en', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.person VALUES (5000000027, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true);
INSERT INTO public.result VALUES (1, -1000000000008, 5000000001, 'werewolf', false, false, false);
INSERT INTO public.result VALUES (2, -1000000000008, 5000000002, 'villager', true, true, false);
INSERT INTO public.result VALUES (3, -1000000000008, 5000000003, 'villager', true, true, false);
INSERT INTO public.result VALUES (4, -1000000000008, 5000000004, 'villager', true, true, false);
INSERT INTO public.result VALUES (5, -1000000000008, 5000000005, 'villager', true, true, false);
INSERT INTO public.result VALUES (6, -1000000000008, 5000000006, 'villager', true, true, false);
INSERT INTO public.seen VALUES ('fdb6326421774efcfaf16d4c608e27a0', '', 0, 1800000000);
INSERT INTO public.seen VALUES ('b4be414c4b702b991fe7876ead888208', '', 0, 1800000000);
INSERT INTO public.seen VALUES ('f505e77936b882836364b5e7f46960df', '', 0, 1800000000);
INSERT INTO public.seen VALUES ('0a53f25e31b35e376688011127a17d59', '', 0, 1800000000);
INSERT INTO public.seen VALUES ('50149575ec3dd2d30a1e2c39d5f873e4', '', 0, 1800000000);
INSERT INTO public.seen VALUES ('e8d94537843d016b685b26125bdf7319', '', 0, 1800000000);
INSERT INTO public.seen VALUES ('2627bec4a7e079bb87edbdb32834a5a2', '', 0, 1800000000);
INSERT INTO public.seen VALUES ('dfbdc94f4f28300486f47fe95f5afdc7', '', 0, 1800000040);
INSERT INTO public.seen VALUES ('111f12abe24c9f9c916caa3ce9f2f16d', 'Your choice: #2 Bo
1 of 6 have answered.', 0, 1800003946.01999);
INSERT INTO public.seen VALUES ('b1c830e7111f976763d6f70014dcc18e', '你的选择：签', 0, 1800007546.1199698);
INSERT INTO public.seen VALUES ('8591472349d64cac6c226ecc09fee4ea', '你的选择：1号 Ann
6 人中已有 1 人完成。', 0, 1800009651.1199698);
INSERT INTO public.seen VALUES ('ae3c6b99e756c6514e028a4fe53bd6e3', 'Your choice: #1 Ann
2 of 6 have answered.', 0, 1800009655.1999598);
INSERT INTO public.seen VALUES ('f7ab91f4b0ded10f4d99e1b78cde1573', '', 0, 1800013246.1199698);
INSERT INTO public.seen VALUES ('8a3a008dcf993f276d46042e5095869e', '', 0, 1800013246.1199698);
INSERT INTO public.seen VALUES ('dbd8664a79eef15e09cd7e10f6aa1fee', '', 0, 1800013246.1199698);
INSERT INTO public.seen VALUES ('fa22e146f8944109ff5f577e82061364', '', 0, 1800013246.1199698);
INSERT INTO public.seen VALUES ('b56be7b9421e359e3a6a549e3a2a28c0', '', 0, 1800013246.1199698);
INSERT INTO public.seen VALUES ('c9a649b53aef2edc7c21d2ad17246cec', '', 0, 1800013246.1199698);
INSERT INTO public.seen VALUES ('d50499c74eb25bf3715b324b3dc75d15', '', 0, 1800013246.1199698);
INSERT INTO public.seen VALUES ('eba381a3143e3916057a6f74474673e6', '', 0, 1800013286.1199698);
INSERT INTO public.seen VALUES ('a9ef7a3498fe075d97a4acc127b44623', '', 0, 1800013290.1999598);
INSERT INTO public.seen VALUES ('8779b08a222defe8efb450c7edb263b9', '', 0, 1800013290.1999598);
INSERT INTO public.seen VALUES ('f3c4def29df2cb1bf7bb410e0f27cd0b', '', 0, 1800013298.3599596);
INSERT INTO public.seen VALUES ('3de201070fd3fc366399fdeaf41e10bd', 'Your choice: #2 Bo
1 of 6 have answered.', 0, 1800123091.1199698);
INSERT INTO public.seen VALUES ('62e1ee8b4a0e1a966ee397d30cfa7595', 'Done.', 0, 1800123095.1999598);
INSERT INTO public.seen VALUES ('1087c1e01391131d360bd7bc217bb107', '', 0, 1800123103.3599596);
INSERT INTO public.seen VALUES ('37216aa7e23755838eef12683593c649', '', 0, 1800123103.3599596);
INSERT INTO public.seen VALUES ('72465b7f41ba454fa676c144862b86d8', '', 0, 1800123103.3599596);
INSERT INTO public.seen VALUES ('1ff55cd696de8516413258c04d86b71c', '', 0, 1800123103.3599596);
INSERT INTO public.seen VALUES ('6d247dbb189c81893302ae41381e2b1f', '', 0, 1800123103.3599596);
INSERT INTO public.seen VALUES ('9a677bbdb9f8437c2cda60b16ca71ec6', '', 0, 1800123103.3599596);
INSERT INTO public.seen VALUES ('2998e1ea381c4405382160eb36f9ee99', '', 0, 1800123103.3599596);
INSERT INTO public.seen VALUES ('9463846cda6cde306c123d61bee24b8e', '', 0, 1800123143.3599596);
INSERT INTO public.seen VALUES ('a51fc9dc2f2880166337245ddef5efb1', '', 0, 1800123147.4399495);
INSERT INTO public.seen VALUES ('eedad6e97dd0a686b5ddc923308743bb', '', 0, 1800123147.4399495);
INSERT INTO public.seen VALUES ('6105973e98b02f910e4f45e4e4ecceb4', '', 0, 1800123147.4399495);
INSERT INTO public.seen VALUES ('accc803a7e3cc1311651c357137ad6fd', '', 0, 1800123147.4399495);
INSERT INTO public.seen VALUES ('e99f2e68ea6b98ad2ea71053f65b96fc', '', 0, 1800123147.4399495);
INSERT INTO public.seen VALUES ('75114f93bddcd3ca869f6aa93f070939', '', 0, 1800123147.4399495);
INSERT INTO public.seen VALUES ('986f2a2b5744c6879fe90c7e3c8a7978', '', 0, 1800123147.4399495);
INSERT INTO public.seen VALUES ('29b4aa5a82cff132b16c3ef8c8da32ef', '', 0, 1800123187.4399495);
INSERT INTO public.seen VALUES ('eb5547b660d4b1ed419529d0904bf920', '', 0, 1800124993.4599395);
INSERT INTO public.seen VALUES ('716327eb499e639a3ca9732cf1799b2f', '', 0, 1800126793.5599194);
INSERT INTO public.seen VALUES ('5f55fb75449a7c25748c6ab2cbe8cb3b', '', 0, 1800130393.5599194);
INSERT INTO public.seen VALUES ('179f4be7b57fcb5a49d8e3a0d272d20e', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('62e93f319ac1ae81b32c8610d2a1b686', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('a870e717dac3e86ecd91dbe5b2396b0a', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('1a2f86c898b9889f42870c51ab0ef32f', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('8ee1d59def832180520af91f4debbfa3', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('6ad33e69e9d7f4f92a41c30509b871a5', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('b7bf438f39a44122974facc448d3d150', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('08f438838516bfbb33d06cd584ca36b3', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('fc9a195378aae70408112cc13e3868a1', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('c9aa8c008be5f4ef6f4837b344cfdf57', '', 0, 1800130401.7199192);
INSERT INTO public.seen VALUES ('2405b2b54ab460f4a4fb4d21bb7cf968', '', 0, 1800130441.7199192);
INSERT INTO public.slot VALUES (130, -1000000000024, 'settings', NULL, 9, 'bbb468c211bb3f38f91cedf3cfc1e32d', 0, 0, 1800013290.1999598);
INSERT INTO public.slot VALUES (1, -1000000000008, '1:lobby', 1, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800000044.07999);
INSERT INTO public.slot VALUES (58, -1000000000008, '1:phase 4', 1, 10, '21dc34da6dcc3d1b31d02b0f3da27b7d', 0, 0, 1800007542.03998);
INSERT INTO public.slot VALUES (71, -1000000000008, '1:phase 5', 1, NULL, '', 0, 0, 1800007546.1199698);
INSERT INTO public.slot VALUES (207, -1000000000040, '4:phase 1', 4, NULL, '', 0, 0, 1800124988.4599395);
INSERT INTO public.slot VALUES (272, -1000000000032, '5:lobby', 5, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800130445.799909);
INSERT INTO public.slot VALUES (281, -1000000000032, '5:phase 1', 5, NULL, '', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (121, 5000000015, '2:ask', 2, NULL, '', 0, 0, 1800121286.1199698);
INSERT INTO public.slot VALUES (124, 5000000016, '2:ask', 2, NULL, '', 0, 0, 1800121286.1199698);
INSERT INTO public.slot VALUES (159, -1000000000024, '2:phase 2', 2, 10, 'dbafca281d6985a6df5ea05009958317', 0, 0, 1800121286.1199698);
INSERT INTO public.slot VALUES (122, 5000000017, '2:ask', 2, NULL, '', 0, 0, 1800121286.1199698);
INSERT INTO public.slot VALUES (123, 5000000018, '2:ask', 2, NULL, '', 0, 0, 1800121286.1199698);
INSERT INTO public.slot VALUES (125, 5000000019, '2:ask', 2, NULL, '', 0, 0, 1800121286.1199698);
INSERT INTO public.slot VALUES (126, 5000000020, '2:ask', 2, NULL, '', 0, 0, 1800121286.1199698);
INSERT INTO public.slot VALUES (10, -1000000000008, '1:phase 1', 1, NULL, '', 0, 0, 1800001841.01999);
INSERT INTO public.slot VALUES (228, -1000000000040, '4:phase 2', 4, 8, '16268792891bb7704b12034642540176', 0, 0, 1800126789.4799294);
INSERT INTO public.slot VALUES (191, -1000000000024, '2:pause', 2, 14, 'e7de54e6e19ed74228f34220ec17884c', 0, 0, 1800123095.1999598);
INSERT INTO public.slot VALUES (188, -1000000000024, '2:phase 4', 2, 12, '7f001e9333be4841d7a7540ec68049b3', 0, 0, 1800123099.2799597);
INSERT INTO public.slot VALUES (127, -1000000000024, '2:board', 2, 4, '98cbfc77a7849964d5c02112d5d7e75e', 0, 1, 1800123103.3599596);
INSERT INTO public.slot VALUES (151, 5000000015, '2:plan', 2, 7, '64000e0153e791c990a9c3d2970c4aa0', 0, 0, 1800046800);
INSERT INTO public.slot VALUES (83, -1000000000008, '1:phase 6', 1, NULL, '', 0, 0, 1800009346.1199698);
INSERT INTO public.slot VALUES (128, -1000000000024, '2:phase 1', 2, NULL, '', 0, 0, 1800056486.1199698);
INSERT INTO public.slot VALUES (7, 5000000002, '1:ask', 1, NULL, '', 0, 0, 1800009346.1199698);
INSERT INTO public.slot VALUES (8, 5000000003, '1:ask', 1, NULL, '', 0, 0, 1800009346.1199698);
INSERT INTO public.slot VALUES (196, -1000000000016, 'settings', NULL, 4, '0696d63400faafc8f4716176c758325a', 0, 0, 1800123143.3599596);
INSERT INTO public.slot VALUES (194, -1000000000016, '3:lobby', 3, 2, '4469c325e9f3a85f898c3876add5797d', 0, 0, 1800123147.4399495);
INSERT INTO public.slot VALUES (34, -1000000000008, '1:phase 2', 1, 8, 'dbafca281d6985a6df5ea05009958317', 0, 0, 1800003641.01999);
INSERT INTO public.slot VALUES (104, -1000000000008, '1:phase 8', 1, NULL, '', 0, 0, 1800013246.1199698);
INSERT INTO public.slot VALUES (3, 5000000001, '1:ask', 1, NULL, '', 0, 0, 1800013246.1199698);
INSERT INTO public.slot VALUES (5, 5000000004, '1:ask', 1, NULL, '', 0, 0, 1800013246.1199698);
INSERT INTO public.slot VALUES (6, 5000000005, '1:ask', 1, NULL, '', 0, 0, 1800013246.1199698);
INSERT INTO public.slot VALUES (4, 5000000006, '1:ask', 1, NULL, '', 0, 0, 1800013246.1199698);
INSERT INTO public.slot VALUES (9, -1000000000008, '1:board', 1, NULL, '', 0, 0, 1800013246.1199698);
INSERT INTO public.slot VALUES (198, -1000000000040, '4:lobby', 4, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800123191.5199394);
INSERT INTO public.slot VALUES (290, -1000000000032, '5:phase 2', 5, 8, '059d499dd76c86ee42b76bf953d70834', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (200, 5000000029, '4:ask', 4, NULL, '', 0, 0, 1800130388.4599395);
INSERT INTO public.slot VALUES (119, -1000000000024, '2:lobby', 2, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800013290.1999598);
INSERT INTO public.slot VALUES (274, 5000000022, '5:ask', 5, 4, 'd9e05903e841e5c3464a09bc9eea6c52', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (275, 5000000025, '5:ask', 5, 4, '982f9068d04bf7b863515c28ee78bec0', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (204, 5000000033, '4:ask', 4, NULL, '', 0, 0, 1800130388.4599395);
INSERT INTO public.slot VALUES (205, 5000000034, '4:ask', 4, NULL, '', 0, 0, 1800130388.4599395);
INSERT INTO public.slot VALUES (276, 5000000023, '5:ask', 5, 4, '04d840e10ec7e5a5042db063883ca09f', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (253, -1000000000040, '4:phase 3', 4, 10, '21dc34da6dcc3d1b31d02b0f3da27b7d', 0, 0, 1800130389.4799294);
INSERT INTO public.slot VALUES (277, 5000000024, '5:ask', 5, 4, '9ec6ef53365eff53da5061dfcd565a2d', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (203, 5000000031, '4:ask', 4, 9, '1aed4654848e6af6daef5d07b9185915', 0, 0, 1800130397.5599194);
INSERT INTO public.slot VALUES (265, -1000000000040, '4:phase 4', 4, 13, '1cd76a08c3d82e60d78734b6727105e8', 0, 0, 1800130397.6399193);
INSERT INTO public.slot VALUES (206, -1000000000040, '4:board', 4, 4, 'd28eca8846689f7854ac2e766023086b', 0, 1, 1800130401.7199192);
INSERT INTO public.slot VALUES (278, 5000000026, '5:ask', 5, 4, 'f8e45151d483769c129611751ae86cca', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (279, 5000000027, '5:ask', 5, 4, '43b2a7ef413c8cde20dac53145f76001', 0, 0, 1800130515.799909);
INSERT INTO public.slot VALUES (202, 5000000030, '4:ask', 4, NULL, '', 0, 0, 1800126788.4599395);
INSERT INTO public.slot VALUES (201, 5000000032, '4:ask', 4, NULL, '', 0, 0, 1800126788.4599395);
INSERT INTO public.slot VALUES (280, -1000000000032, '5:board', 5, 4, '0e8f64521bef94a014026d5c4227509b', 0, 1, 1800130441.7199192);
INSERT INTO public.tortoise_migrations VALUES (1, 'werewolf', '0001_initial', '2026-12-25 18:28:46.5797+00');
INSERT INTO public.tortoise_migrations VALUES (2, 'werewolf', '0002_notes', '2026-12-25 18:28:46.628745+00');
INSERT INTO public.tortoise_migrations VALUES (3, 'werewolf', '0003_digests', '2026-12-25 18:28:46.675317+00');
INSERT INTO public.tortoise_migrations VALUES (4, 'werewolf', '0004_introduced', '2026-12-25 18:28:46.697822+00');
SELECT pg_catalog.setval('public.achievement_id_seq', 6, true);
SELECT pg_catalog.setval('public.attendance_id_seq', 30, true);
SELECT pg_catalog.setval('public.chat_group_id_seq', 1, false);
SELECT pg_catalog.setval('public.delivered_game_id_seq', 1, false);
SELECT pg_catalog.setval('public.game_id_seq', 5, true);
SELECT pg_catalog.setval('public.heartbeat_id_seq', 1, false);
SELECT pg_catalog.setval('public.interrupted_game_id_seq', 1, false);
SELECT pg_catalog.setval('public.journal_id_seq', 27, true);
SELECT pg_catalog.setval('public.member_id_seq', 2, true);
SELECT pg_catalog.setval('public.note_id_seq', 1, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 404, true);
SELECT pg_catalog.setval('public.outcome_game_id_seq', 1, false);
SELECT pg_catalog.setval('public.parked_id_seq', 1, false);
SELECT pg_catalog.setval('public.person_id_seq', 1, false);
SELECT pg_catalog.setval('public.result_id_seq', 6, true);
SELECT pg_catalog.setval('public.slot_id_seq', 296, true);
SELECT pg_catalog.setval('public.tortoise_migrations_id_seq', 4, true);
ALTER TABLE ONLY public.achievement
    ADD CONSTRAINT achievement_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attendance
    ADD CONSTRAINT attendance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.chat_group
    ADD CONSTRAINT chat_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.delivered
    ADD CONSTRAINT delivered_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.digest
    ADD CONSTRAINT digest_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.interrupted
    ADD CONSTRAINT interrupted_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.note
    ADD CONSTRAINT note_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outcome
    ADD CONSTRAINT outcome_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.parked
    ADD CONSTRAINT parked_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.picture
    ADD CONSTRAINT picture_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.result
    ADD CONSTRAINT result_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seen
    ADD CONSTRAINT seen_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.slot
    ADD CONSTRAINT slot_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tortoise_migrations
    ADD CONSTRAINT tortoise_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.achievement
    ADD CONSTRAINT uid_achievement_user_id_a76521 UNIQUE (user_id, name, with_computers);
ALTER TABLE ONLY public.member
    ADD CONSTRAINT uid_member_chat_id_f3f761 UNIQUE (chat_id, kind, user_id);
ALTER TABLE ONLY public.note
    ADD CONSTRAINT uid_note_game_id_3a1786 UNIQUE (game_id, user_id, seat);
ALTER TABLE ONLY public.slot
    ADD CONSTRAINT uid_slot_chat_id_3d27e8 UNIQUE (chat_id, name);
ALTER TABLE ONLY public.tortoise_migrations
    ADD CONSTRAINT uid_tortoise_mi_app_3803a5 UNIQUE (app, name);
CREATE INDEX idx_attendance_game_id_863ebc ON public.attendance USING btree (game_id);
CREATE INDEX idx_attendance_user_id_a7a420 ON public.attendance USING btree (user_id);
CREATE INDEX idx_chat_group_host_id_f6c335 ON public.chat_group USING btree (host_id);
CREATE INDEX idx_digest_at_4c2158 ON public.digest USING btree (at);
CREATE INDEX idx_game_chat_id_53cd60 ON public.game USING btree (chat_id);
CREATE INDEX idx_game_status_8422a9 ON public.game USING btree (status);
CREATE INDEX idx_game_wake_at_3eca23 ON public.game USING btree (wake_at);
CREATE INDEX idx_journal_game_id_7c4c1c ON public.journal USING btree (game_id);
CREATE INDEX idx_member_user_id_8d39d1 ON public.member USING btree (user_id);
CREATE INDEX idx_note_user_id_25080a ON public.note USING btree (user_id);
CREATE INDEX idx_outbox_chat_id_20f050 ON public.outbox USING btree (chat_id);
CREATE INDEX idx_outbox_game_id_c9fcd8 ON public.outbox USING btree (game_id);
CREATE INDEX idx_outcome_chat_id_b3c371 ON public.outcome USING btree (chat_id);
CREATE INDEX idx_parked_key_b1671a ON public.parked USING btree (key);
CREATE INDEX idx_result_chat_id_2f82b3 ON public.result USING btree (chat_id);
CREATE INDEX idx_result_user_id_c99d5d ON public.result USING btree (user_id);
CREATE INDEX idx_seen_at_a0af2f ON public.seen USING btree (at);
CREATE INDEX idx_slot_game_id_fa25b7 ON public.slot USING btree (game_id);
