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
    with_computers boolean NOT NULL,
    ended_at double precision,
    lineup text DEFAULT ''::text NOT NULL,
    tidied boolean DEFAULT false NOT NULL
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
    introduced boolean DEFAULT false NOT NULL,
    username text DEFAULT ''::text NOT NULL,
    coached boolean DEFAULT false NOT NULL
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
    with_computers boolean NOT NULL,
    best boolean DEFAULT false NOT NULL,
    ended_at double precision,
    game_id bigint,
    good_votes integer DEFAULT 0 NOT NULL,
    rating integer,
    votes integer DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.result_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.result_id_seq OWNED BY public.result.id;
CREATE TABLE public.schedule (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    weekdays character varying(7) NOT NULL,
    minutes integer NOT NULL,
    zone text NOT NULL,
    pace character varying(16) NOT NULL,
    setup text NOT NULL,
    host_id bigint,
    title text NOT NULL,
    thread_id bigint,
    hears_chat boolean NOT NULL,
    can_delete boolean NOT NULL,
    starts_at double precision NOT NULL,
    opens_at double precision NOT NULL,
    empty_lobbies integer NOT NULL
);
CREATE SEQUENCE public.schedule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.schedule_id_seq OWNED BY public.schedule.id;
CREATE TABLE public.season (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    number integer NOT NULL,
    began_at double precision NOT NULL,
    ends_at double precision NOT NULL,
    is_open boolean NOT NULL,
    champion_id bigint
);
CREATE SEQUENCE public.season_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.season_id_seq OWNED BY public.season.id;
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
CREATE TABLE public.standing (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    season integer NOT NULL,
    user_id bigint NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    best integer NOT NULL,
    village_mu double precision NOT NULL,
    village_sigma double precision NOT NULL,
    wolves_mu double precision NOT NULL,
    wolves_sigma double precision NOT NULL
);
COMMENT ON TABLE public.standing IS 'One person''s season. Their ratings carry on into the next that they play in.';
CREATE SEQUENCE public.standing_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.standing_id_seq OWNED BY public.standing.id;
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
ALTER TABLE ONLY public.schedule ALTER COLUMN id SET DEFAULT nextval('public.schedule_id_seq'::regclass);
ALTER TABLE ONLY public.season ALTER COLUMN id SET DEFAULT nextval('public.season_id_seq'::regclass);
ALTER TABLE ONLY public.slot ALTER COLUMN id SET DEFAULT nextval('public.slot_id_seq'::regclass);
ALTER TABLE ONLY public.standing ALTER COLUMN id SET DEFAULT nextval('public.standing_id_seq'::regclass);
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
INSERT INTO public.attendance VALUES (25, 5, 5000000036, true);
INSERT INTO public.attendance VALUES (26, 5, 5000000037, true);
INSERT INTO public.attendance VALUES (27, 5, 5000000038, true);
INSERT INTO public.attendance VALUES (28, 5, 5000000039, true);
INSERT INTO public.attendance VALUES (29, 5, 5000000040, true);
INSERT INTO public.attendance VALUES (30, 6, 5000000042, true);
INSERT INTO public.attendance VALUES (31, 7, 5000000022, true);
INSERT INTO public.attendance VALUES (32, 7, 5000000023, true);
INSERT INTO public.attendance VALUES (33, 7, 5000000024, true);
INSERT INTO public.attendance VALUES (34, 7, 5000000025, true);
INSERT INTO public.attendance VALUES (35, 7, 5000000026, true);
INSERT INTO public.attendance VALUES (36, 7, 5000000027, true);
INSERT INTO public.chat_group VALUES (-1000000000008, '{"zone":"Europe/Berlin"}', 'en zh_Hans', 5000000001, NULL);
INSERT INTO public.chat_group VALUES (-1000000000024, '{"zone":"Europe/Berlin","quiet":[60,420]}', 'en zh_Hans', 5000000015, NULL);
INSERT INTO public.chat_group VALUES (-1000000000016, '{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","first_victim":"computer","left_out":[],"dark_moons":[]}}', '', 5000000008, NULL);
INSERT INTO public.chat_group VALUES (-1000000000040, '{}', 'en zh_Hans', 5000000029, NULL);
INSERT INTO public.chat_group VALUES (-1000000000047, '{}', 'en', 5000000036, NULL);
INSERT INTO public.chat_group VALUES (-1000000000032, '{}', 'en zh_Hans', 5000000022, NULL);
INSERT INTO public.delivered VALUES (1, 1800018606.1199799);
INSERT INTO public.delivered VALUES (2, 1800177011.2199597);
INSERT INTO public.delivered VALUES (4, 1800189623.4599192);
INSERT INTO public.delivered VALUES (5, 1800189671.3998778);
INSERT INTO public.delivered VALUES (6, 1800189693.8398788);
INSERT INTO public.delivered VALUES (7, 1800189768.9398687);
INSERT INTO public.digest VALUES ('-1000000000008:1', '7e03f8187990192c', 1800000000);
INSERT INTO public.digest VALUES ('-1000000000008:3', '32e585198b30994d', 1800000001.01999);
INSERT INTO public.digest VALUES ('-1000000000008:20', '94b654c32e9be56d', 1800022206.1199799);
INSERT INTO public.digest VALUES ('-1000000000008:22', '00100510728f6e7e', 1800022208.1599698);
INSERT INTO public.digest VALUES ('-1000000000008:24', '8917478caf2cb468', 1800022209.1799698);
INSERT INTO public.digest VALUES ('-1000000000024:1', 'a256fee6510ec318', 1800022210.1999698);
INSERT INTO public.digest VALUES ('-1000000000024:3', '91bc409449850b6d', 1800022211.2199597);
INSERT INTO public.digest VALUES ('-1000000000024:8', 'dae88e002954dad2', 1800022220.3999593);
INSERT INTO public.digest VALUES ('-1000000000024:13', '9712f34a7a81e628', 1800177013.2599497);
INSERT INTO public.digest VALUES ('-1000000000016:1', '835d79462e21606b', 1800177017.3399394);
INSERT INTO public.digest VALUES ('-1000000000016:3', 'e243f99a1a7a2252', 1800177018.3599293);
INSERT INTO public.digest VALUES ('-1000000000040:1', '187b87d0a2420fac', 1800177020.3999293);
INSERT INTO public.digest VALUES ('-1000000000040:3', '83e6bdf4b3c71629', 1800177021.4199193);
INSERT INTO public.digest VALUES ('-1000000000040:11', '0286c74677dc84fd', 1800186025.4999092);
INSERT INTO public.digest VALUES ('-1000000000040:15', '29f2a0a5503576cf', 1800189629.5798988);
INSERT INTO public.digest VALUES ('-1000000000047:1', '697db52fb8c55fe7', 1800189629.5798988);
INSERT INTO public.digest VALUES ('-1000000000047:11', '0286c8fd3c35b488', 1800189692.8198888);
INSERT INTO public.digest VALUES ('-1000000000032:1', '3ae21bcecdbfb7a3', 1800189693.8398788);
INSERT INTO public.digest VALUES ('-1000000000032:3', '53a2e385d66069ed', 1800189694.8598688);
INSERT INTO public.game VALUES (1, -1000000000008, 'over', false, NULL, 1800022206.1199799, '{"table":{"parts":{"seating":{"saw_secrets":["382d0f774e72","b93418e056b7","a8996cd711be","792083c74965","afc7d7516988","47c49083bb21"],"touched_in_round":2,"host_missed":2},"hearing":{"round":2,"since":1800018606.1199799,"phase":8}},"title":"Village","pace":"day","preferences":{},"host_id":5000000001,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000001,"name":"Ann","language":"en","parts":{"attendance":{"absences":2,"active_in_phase":1},"activity":{"acted_at":1,"acted_when":1800000001.01999}},"window_parts":{"reminder":{"sent":true}}},{"user_id":5000000002,"name":"Bo","language":"zh_Hans","parts":{"attendance":{"active_in_phase":8},"activity":{"acted_at":9,"acted_when":1800018607.1399698,"left_at":6}}},{"user_id":5000000003,"name":"Cy","language":"en","parts":{"activity":{"acted_at":10,"acted_when":1800018608.1599698,"left_at":4},"attendance":{"active_in_phase":8}}},{"user_id":5000000004,"name":"Di","language":"zh_Hans","parts":{"attendance":{"absences":2}},"window_parts":{"reminder":{"sent":true}}},{"user_id":5000000005,"name":"Ed","language":"en","parts":{"attendance":{"absences":2}},"window_parts":{"reminder":{"sent":true}}},{"user_id":5000000006,"name":"Flo","language":"zh_Hans","parts":{"attendance":{"absences":2}},"window_parts":{"reminder":{"sent":true}}}],"window":{"opened":1800018606.1199799,"length":3600.0,"number":8,"counted":true,"fairness":{"since":1800018606.1199799,"share":3600.0,"latest":1800065406.1199799,"closes":1800022206.1199799,"announced":1800022206.1199799,"picked_at":1800018608.1599698}},"entries":12},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":8}}},"2":{"parts":{"prompt":{"phase":6}}},"3":{"parts":{"prompt":{"phase":6}}},"4":{"parts":{"prompt":{"phase":8}}},"5":{"parts":{"prompt":{"phase":8}}},"6":{"parts":{"prompt":{"phase":8}}}},"parts":{"place":{"can_delete":true},"closed_verbs":{"at":{"confirm":1800003603.05999,"suspect":1800018306.1199799,"bite":1800018306.1199799,"vote":1800022206.1199799,"ready":1800022206.1199799,"pact":1800012905.0999799}}}},"version":2}', '{"version":3,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]],"shown":"werewolf"},"2":{"role":"villager","first_role":"villager","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["villager","villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":2,"daylight":true,"living":[2,3,4,5,6],"deaths":[{"seat":1,"cause":"verdict"}],"toll":1,"shown_dead":["werewolf"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1],"signers":[2]},"links":{"guarded":{},"died_at":{"1":5}},"counts":{"quiet_days":1,"toll_yesterday":0}},"tonight":{},"today":{"ballots":1},"agenda":[],"phase":null,"phases_opened":8,"outcome":{"side":"village","reason":"no_wolves","winners":[2,3,4,5,6],"sit_out":[2]},"news":[]}}', 26);
INSERT INTO public.game VALUES (2, -1000000000024, 'running', false, 1800436213.2599497, 1800177013.2599497, '{"table":{"parts":{"seating":{"saw_secrets":["4b33a4ad6334","8cb1a7d031f4","c9f529d9d2aa","c54fc153ccc2","ad4add4bbf00","5e8a05989f98"],"touched_in_round":1},"hearing":{"round":1,"since":1800177011.2199597,"phase":4}},"title":"Village","pace":"long","preferences":{"zone":"Europe/Berlin","quiet":[60,420]},"host_id":5000000015,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000015,"name":"Ann","language":"en","parts":{"attendance":{"active_in_phase":4},"activity":{"acted_at":6,"acted_when":1800177013.2599497,"left_at":1},"rest":{"wakes_at":1800255600.0,"offered_plan_for":1800136800.0}},"window_parts":{"reminder":{"due":1800219600.0}}},{"user_id":5000000016,"name":"Bo","language":"zh_Hans","parts":{"attendance":{"active_in_phase":1},"activity":{"acted_at":2,"acted_when":1800022230.5999591}},"window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000017,"name":"Cy","language":"en","window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000018,"name":"Di","language":"zh_Hans","window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000019,"name":"Ed","language":"en","window_parts":{"reminder":{"due":1800209411.2199597}}},{"user_id":5000000020,"name":"Flo","language":"zh_Hans","window_parts":{"reminder":{"due":1800209411.2199597}}}],"window":{"opened":1800177011.2199597,"length":43200.0,"number":4,"fairness":{"since":1800177011.2199597,"share":43200.0,"latest":1800263411.2199597,"closes":1800220211.2199597,"announced":1800220211.2199597,"picked_at":1800177012.2399497}},"pause":{"since":1800177013.2599497,"until":1800436213.2599497,"exiled":false,"by_host":false},"entries":6},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}]},"catchup":{"phase":2,"since":1}}},"2":{"parts":{"prompt":{"phase":2}}},"3":{"parts":{"prompt":{"phase":2}}},"4":{"parts":{"prompt":{"phase":2}}},"5":{"parts":{"prompt":{"phase":2}}},"6":{"parts":{"prompt":{"phase":2}}}},"parts":{"place":{"can_delete":true},"post":{"slot":"phase 4"},"closed_verbs":{"at":{"confirm":1800097811.2199597,"suspect":1800175211.2199597,"bite":1800175211.2199597,"see":1800175211.2199597}}}},"version":2}', '{"version":3,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"hunter","first_role":"hunter","costume":[true,20,[]],"plan":{"shoot":[1]}},"3":{"role":"seer","first_role":"seer","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{"burial":1},"face_down":null,"round":1,"daylight":true,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{}}},"tonight":{},"today":{},"agenda":[{"kind":"ballot","verb":"vote","between":[],"during_talk":true},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"vote","window":"talk","questions":[{"verb":"vote","seat":1,"options":[2,3,4,5,6],"purpose":"condemn","public":true,"needed":false,"answer":[2]},{"verb":"vote","seat":2,"options":[1,3,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":3,"options":[1,2,4,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":4,"options":[1,2,3,5,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":5,"options":[1,2,3,4,6],"purpose":"condemn","public":true,"needed":false},{"verb":"vote","seat":6,"options":[1,2,3,4,5],"purpose":"condemn","public":true,"needed":false},{"verb":"ready","seat":1,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":2,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":3,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":4,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":5,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":6,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true}],"id":4,"talk":true},"phases_opened":4,"outcome":null,"news":[]}}', 23);
INSERT INTO public.game VALUES (3, -1000000000016, 'lobby', false, 1800349817.3399394, 1800177018.3599293, '{"table":{"title":"Village","pace":"long","preferences":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"campaign","badge":"may_tear","speech":"turns","sheriff_votes":"1.5","tie":"pk","ballot":"sealed","reveal":"off","last_words":"daytime","win":"side","seer_sees":"camp","potions":"one_a_night","self_cure":"by_size","witch_told":"with_cure","guard_and_cure":"dies","hunter_grief":"silent","self_bite":"on","confess":"on","cupid_side":"lovers","pact_price":"win","knife_first":"on","idiot":"always","campaign_confess":"two","raven_votes":"1","first_victim":"computer","left_out":[],"dark_moons":[]}},"host_id":5000000008,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000008,"name":"Ann","language":"en"},{"user_id":5000000009,"name":"Bo","language":"zh_Hans"},{"user_id":5000000010,"name":"Cy","language":"en"},{"user_id":5000000011,"name":"Di","language":"zh_Hans"},{"user_id":5000000012,"name":"Ed","language":"en"},{"user_id":5000000013,"name":"Flo","language":"zh_Hans"}],"window":{"opened":1800177017.3399394,"length":172800.0,"fairness":{}}},"chat":{"parts":{"place":{"can_delete":true}}},"version":2}', NULL, 8);
INSERT INTO public.game VALUES (6, 5000000042, 'running', false, 1801399292.8198888, 1800189696.8998687, '{"table":{"parts":{"seating":{"saw_secrets":["89c97a4adc62"]}},"title":"Practice","pace":"practice","preferences":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"seat_tags":false},"host_id":null,"host_name":"","host_language":"en","hears_chat":false,"players":[{"user_id":5000000042,"name":"Pat","language":"en"},{"user_id":null,"name":"Maple"},{"user_id":null,"name":"Ginger"},{"user_id":null,"name":"Mochi"},{"user_id":null,"name":"Pomelo"},{"user_id":null,"name":"Willow"},{"user_id":null,"name":"Mango"}],"window":{"opened":1800189692.8198888,"length":1209600.0,"number":1,"fairness":{"since":1800189692.8198888,"share":1209600.0,"latest":1801442492.8198888}},"entries":7},"chat":{"seats":{"1":{"parts":{"hints":{"of_death":true},"prompt":{"phase":1,"preface":[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.seer"]}]}}}},"parts":{"tips":{"given":["coach.dusk"]}}},"version":2}', '{"version":3,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":false,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"seer","first_role":"seer","costume":[false,19,[]]},"2":{"role":"werewolf","first_role":"werewolf","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]},"7":{"role":"villager","first_role":"villager","costume":[false,25,[]]}},"lineup":["seer","villager","villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":0,"daylight":false,"living":[1,2,3,4,5,6,7],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"dealt_to_computers":[2,3,4,5,6,7]}},"tonight":{},"today":{},"agenda":[{"kind":"dusk"},{"kind":"round"}],"phase":{"kind":"dusk","window":"dusk","questions":[{"verb":"confirm","seat":1,"options":[101],"words":["yes.confirm"],"may_pass":false},{"verb":"confirm","seat":2,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":3,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":4,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":5,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":6,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]},{"verb":"confirm","seat":7,"options":[101],"words":["yes.confirm"],"may_pass":false,"answer":[101]}],"id":1},"phases_opened":1,"outcome":null,"news":[]}}', 3);
INSERT INTO public.game VALUES (4, -1000000000040, 'running', false, 1800211225.4999092, 1800189629.5798988, '{"table":{"parts":{"seating":{"saw_secrets":["0c923edb1b89","48c39e721c2d","d9a5e264403c","74e8d58eae8b","57af59634267","dd3afe6b486f"],"touched_in_round":1,"host_missed":1},"hearing":{"round":1,"since":1800186023.4599192,"phase":3},"graveyard":{"held":[{"line":{"seat":2,"text":"it was Ann"},"readers":[3]}]}},"title":"Village","pace":"day","preferences":{},"host_id":5000000029,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000029,"name":"Ann","language":"en","parts":{"attendance":{"absences":1,"active_in_phase":2},"activity":{"acted_at":3,"acted_when":1800180623.4599192,"left_at":1}}},{"user_id":5000000030,"name":"Bo","language":"zh_Hans","parts":{"attendance":{"active_in_phase":4},"activity":{"acted_at":7,"acted_when":1800189629.5798988}}},{"user_id":5000000031,"name":"Cy","language":"en","parts":{"attendance":{"active_in_phase":4},"rest":{"away":[1800189625.4999092,1800211225.4999092],"wakes_at":1800211225.4999092},"activity":{"acted_at":7,"acted_when":1800189625.4999092}},"window_parts":{"reminder":{"due":1800211225.4999092}}},{"user_id":5000000032,"name":"Di","language":"zh_Hans","parts":{"attendance":{"active_in_phase":4},"statements":{"round":1,"heard":1,"heard_since":true},"activity":{"acted_at":8,"acted_when":1800189629.5798988,"left_at":6}}},{"user_id":5000000033,"name":"Ed","language":"en","parts":{"attendance":{"absences":1}}},{"user_id":5000000034,"name":"Flo","language":"zh_Hans","parts":{"attendance":{"absences":1}}}],"window":{"opened":1800189623.4599192,"length":3600.0,"number":4,"fairness":{"since":1800189623.4599192,"share":3600.0,"latest":1800236423.4599192,"closes":1800214823.4599192,"announced":1800214823.4599192}},"entries":8},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":3}}},"2":{"parts":{"prompt":{"phase":2},"hints":{"of_death":true},"relaying":{"receipts":{"graveyard":[1,"held"]}}}},"3":{"parts":{"prompt":{"phase":4},"hints":{"of_death":true}}},"4":{"parts":{"prompt":{"phase":2},"typed":{"reacted":{"11":[3,"d23516a3",true]}}}},"5":{"parts":{"prompt":{"phase":3}}},"6":{"parts":{"prompt":{"phase":3}}}},"parts":{"place":{"can_delete":true},"post":{"slot":"phase 4"},"closed_verbs":{"at":{"confirm":1800180623.4599192,"suspect":1800186023.4599192,"bite":1800186023.4599192,"see":1800186023.4599192,"vote":1800189623.4599192,"ready":1800189623.4599192}},"gists":{"spells":[[4,3,{"11":["zh_Hans"]},1800186045.4999092,1800186045.4999092,1]]}}},"version":2}', '{"version":3,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":true,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"seer","first_role":"seer","costume":[true,20,[]],"shown":"seer"},"3":{"role":"hunter","first_role":"hunter","costume":[false,21,[]],"shown":"hunter"},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]],"plan":{"vote":[1]}},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["hunter","seer","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":true,"living":[1,4,5,6],"deaths":[{"seat":2,"cause":"bite"},{"seat":3,"cause":"verdict"}],"toll":2,"shown_dead":["seer","hunter"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{},"died_at":{"2":2,"3":3}}},"tonight":{},"today":{"ballots":1},"agenda":[{"kind":"last_shot","dead":[3]},{"kind":"judge"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"shot","window":"solo","questions":[{"verb":"shoot","seat":3,"options":[1,4,5,6],"purpose":"kill","final":true}],"id":4,"who":[3]},"phases_opened":4,"outcome":null,"news":[]}}', 21);
INSERT INTO public.game VALUES (7, -1000000000032, 'running', true, 1800189858.9398687, 1800189768.9398687, '{"table":{"parts":{"seating":{"saw_secrets":["76044d1ad5a9","176e7e090b56","e64f1cc221c4","3a2308d6d259","841536770334","82398f4d8a82"]}},"title":"Village","pace":"live","preferences":{},"host_id":5000000022,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000022,"name":"Ann","language":"en","parts":{"attendance":{"active_in_phase":1},"activity":{"acted_at":1,"acted_when":1800189694.8598688}}},{"user_id":5000000023,"name":"Bo","language":"zh_Hans"},{"user_id":5000000024,"name":"Cy","language":"en"},{"user_id":5000000025,"name":"Di","language":"zh_Hans"},{"user_id":5000000026,"name":"Ed","language":"en"},{"user_id":5000000027,"name":"Flo","language":"zh_Hans"}],"window":{"opened":1800189768.9398687,"length":90.0,"number":2,"fairness":{"since":1800189768.9398687,"share":90.0,"latest":1800233058.9398687}},"entries":2},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"pack","to":[1],"round":0,"who":[1]}]}}},"2":{"parts":{"prompt":{"phase":2}}},"3":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true}]}}},"4":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]}]}}},"5":{"parts":{"prompt":{"phase":2}}},"6":{"parts":{"prompt":{"phase":2,"preface":[{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]}]}}}},"parts":{"place":{"can_delete":true},"post":{"slot":"phase 2"},"closed_verbs":{"at":{"confirm":1800189768.9398687,"pair":1800189768.9398687}}}},"version":2}', '{"version":3,"game":{"rules":{"events":"on","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":true,"in_room":false,"chance":{"seed":0,"counters":{"lovers":2},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"witch","first_role":"witch","costume":[true,20,[]]},"3":{"role":"cupid","first_role":"cupid","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]]},"6":{"role":"villager","first_role":"villager","costume":[true,24,[]]}},"lineup":["cupid","villager","villager","villager","werewolf","witch"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":false,"living":[1,2,3,4,5,6],"deaths":[],"toll":0,"shown_dead":[],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"love":{"6":4,"4":6}}},"tonight":{"packs":[{"members":[1],"prey":[2,3,4,5,6]}]},"today":{},"agenda":[{"kind":"night"},{"kind":"small_hours"},{"kind":"first_light"},{"kind":"daybreak"},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"night","window":"night","questions":[{"verb":"suspect","seat":2,"options":[1,3,4,5,6]},{"verb":"suspect","seat":3,"options":[1,2,4,5,6]},{"verb":"suspect","seat":4,"options":[1,2,3,5,6]},{"verb":"suspect","seat":5,"options":[1,2,3,4,6]},{"verb":"suspect","seat":6,"options":[1,2,3,4,5]},{"verb":"bite","seat":1,"options":[2,3,4,5,6],"purpose":"kill","team":[1]}],"id":2},"phases_opened":2,"outcome":null,"news":[]}}', 9);
INSERT INTO public.game VALUES (5, -1000000000047, 'running', true, 1800200471.3998778, 1800189692.8198888, '{"table":{"parts":{"admission":{"code":"835957a293fc"},"seating":{"saw_secrets":["37f1db5c32ac","a04ce8e45ce9","47ab3c5a7ed0","b0503a0c78cd","7c7aaf07cf63"],"touched_in_round":1},"hearing":{"round":1,"since":1800189671.3998778,"phase":3}},"title":"Village","pace":"table","preferences":{},"host_id":5000000036,"host_name":"Ann","host_language":"en","hears_chat":true,"players":[{"user_id":5000000036,"name":"Ann","language":"en","parts":{"attendance":{"active_in_phase":2},"activity":{"acted_at":7,"acted_when":1800189661.199878}}},{"user_id":5000000037,"name":"Bo","language":"en","parts":{"activity":{"acted_at":14,"acted_when":1800189692.8198888},"attendance":{"active_in_phase":3},"statements":{"round":1,"heard":1,"heard_since":true}}},{"user_id":5000000038,"name":"Cy","language":"en","parts":{"activity":{"acted_at":9,"acted_when":1800189661.199878},"attendance":{"active_in_phase":2}}},{"user_id":5000000039,"name":"Di","language":"en","parts":{"activity":{"acted_at":10,"acted_when":1800189661.199878},"attendance":{"active_in_phase":2}}},{"user_id":5000000040,"name":"Ed","language":"en","parts":{"activity":{"acted_at":11,"acted_when":1800189661.199878},"attendance":{"active_in_phase":2}}}],"window":{"opened":1800189671.3998778,"length":10800.0,"number":3,"fairness":{"since":1800189671.3998778,"share":10800.0,"latest":1800243671.3998778}},"entries":14},"chat":{"seats":{"1":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"pack","to":[1],"round":0,"who":[1]}]}}},"2":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]}]}}},"3":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]}]}}},"4":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]}]}}},"5":{"parts":{"prompt":{"phase":3,"preface":[{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]}]}}}},"parts":{"place":{"can_delete":true},"console":{"user_id":5000000036,"is_seated":true},"post":{"slot":"phase 3"},"closed_verbs":{"at":{"confirm":1800189657.9398682,"suspect":1800189671.3998778,"bite":1800189671.3998778}}}},"version":2}', '{"version":3,"game":{"rules":{"events":"off","vouching":"off","lure":"off","harvest":"off","sheriff":"off","badge":"passes","speech":"free","sheriff_votes":"2","tie":"runoff","ballot":"sealed","reveal":"on","last_words":"none","win":"parity","seer_sees":"role","potions":"both","self_cure":"always","witch_told":"always","guard_and_cure":"lives","hunter_grief":"shoots","self_bite":"off","confess":"off","cupid_side":"village","pact_price":"win","knife_first":"off","idiot":"once","campaign_confess":"off","raven_votes":"2","first_victim":"computer","left_out":[],"dark_moons":[]},"edition":2,"slow":false,"shares_windows":false,"hears_chat":true,"in_room":true,"chance":{"seed":0,"counters":{},"forced":{}},"seats":{"1":{"role":"werewolf","first_role":"werewolf","costume":[false,19,[]]},"2":{"role":"villager","first_role":"villager","costume":[true,20,[]]},"3":{"role":"villager","first_role":"villager","costume":[false,21,[]]},"4":{"role":"villager","first_role":"villager","costume":[true,22,[]]},"5":{"role":"villager","first_role":"villager","costume":[false,23,[]],"shown":"villager"}},"lineup":["villager","villager","villager","villager","werewolf"],"spare":[],"props":[],"deck":[],"cards":{},"face_down":null,"round":1,"daylight":true,"living":[1,2,3,4],"deaths":[{"seat":5,"cause":"bite"}],"toll":1,"shown_dead":["villager"],"away":{},"offices":{},"idle":[],"gone":[],"memory":{"marks":{"known_wolves":[1]},"links":{"guarded":{},"died_at":{"5":2}}},"tonight":{},"today":{},"agenda":[{"kind":"talk"},{"kind":"ballot","verb":"vote","between":[],"during_talk":false},{"kind":"sunset"},{"kind":"round"}],"phase":{"kind":"talk","window":"talk","questions":[{"verb":"ready","seat":1,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":2,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":3,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true},{"verb":"ready","seat":4,"options":[101],"words":["yes.ready"],"may_pass":false,"public":true}],"id":3,"talk":true},"phases_opened":3,"outcome":null,"news":[]}}', 21);
INSERT INTO public.heartbeat VALUES (1, 1800189768.9398687);
INSERT INTO public.journal VALUES (1, 1, 0, 1800000001.01999, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (2, 1, 1, 1800003603.05999, '{"kind":"timeout","phase":1}', '[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.journal VALUES (3, 1, 2, 1800009003.05999, '{"kind":"timeout","phase":2}', '[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO public.journal VALUES (4, 1, 3, 1800009303.05999, '{"kind":"timeout","phase":3}', '[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.devils_pact"]}]');
INSERT INTO public.journal VALUES (5, 1, 4, 1800009304.07998, '{"kind":"answer","phase":4,"seat":3,"verb":"vote","picks":[2]}', '[]');
INSERT INTO public.journal VALUES (6, 1, 5, 1800012903.05999, '{"kind":"timeout","phase":4}', '[{"kind":"tally","to":"everyone","round":1,"votes":[[3,2,1]],"totals":[[2,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[2]}]');
INSERT INTO public.journal VALUES (7, 1, 6, 1800012905.0999799, '{"kind":"answer","phase":5,"seat":2,"verb":"pact","picks":[101]}', '[{"kind":"pact_signed","to":"everyone","round":1,"who":[2]},{"kind":"nightfall","to":"everyone","round":2}]');
INSERT INTO public.journal VALUES (8, 1, 7, 1800018306.1199799, '{"kind":"timeout","phase":6}', '[{"kind":"no_hunt","to":[],"round":2}]');
INSERT INTO public.journal VALUES (9, 1, 8, 1800018606.1199799, '{"kind":"timeout","phase":7}', '[{"kind":"dawn","to":"everyone","round":2},{"kind":"nobody_died","to":"everyone","round":2}]');
INSERT INTO public.journal VALUES (10, 1, 9, 1800018607.1399698, '{"kind":"answer","phase":8,"seat":2,"verb":"vote","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (11, 1, 10, 1800018608.1599698, '{"kind":"answer","phase":8,"seat":3,"verb":"vote","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (12, 1, 11, 1800022206.1199799, '{"kind":"timeout","phase":8}', '[{"kind":"tally","to":"everyone","round":2,"votes":[[2,1,1],[3,1,1]],"totals":[[1,2.0]]},{"kind":"verdict","to":"everyone","round":2,"who":[1]},{"kind":"cause","to":[],"round":2,"who":[1],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":2,"who":[1]},{"kind":"shown","to":"everyone","round":2,"who":[1],"terms":["role.werewolf"]},{"kind":"ended","to":"everyone","round":2,"who":[2,3,4,5,6],"terms":["side.village"]},{"kind":"pact_due","to":"everyone","round":2,"who":[2]}]');
INSERT INTO public.journal VALUES (13, 2, 0, 1800022211.2199597, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.hunter"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.seer"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (14, 2, 1, 1800022230.5999591, '{"kind":"plan","seat":2,"verb":"shoot","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (15, 2, 2, 1800097811.2199597, '{"kind":"timeout","phase":1}', '[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.journal VALUES (16, 2, 3, 1800175211.2199597, '{"kind":"timeout","phase":2}', '[{"kind":"no_hunt","to":[],"round":1}]');
INSERT INTO public.journal VALUES (17, 2, 4, 1800177011.2199597, '{"kind":"timeout","phase":3}', '[{"kind":"dawn","to":"everyone","round":1},{"kind":"nobody_died","to":"everyone","round":1},{"kind":"card","to":"everyone","round":1,"terms":["card.burial"]}]');
INSERT INTO public.journal VALUES (18, 2, 5, 1800177012.2399497, '{"kind":"answer","phase":4,"seat":1,"verb":"vote","picks":[2]}', '[]');
INSERT INTO public.journal VALUES (19, 4, 0, 1800177021.4199193, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.seer"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.hunter"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (20, 4, 1, 1800180623.4599192, '{"kind":"timeout","phase":1}', '[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.journal VALUES (21, 4, 2, 1800180623.4599192, '{"kind":"answer","phase":2,"seat":1,"verb":"bite","picks":[2]}', '[{"kind":"team_pick","to":[1],"round":1,"who":[1],"whom":[2]}]');
INSERT INTO public.journal VALUES (22, 4, 3, 1800186023.4599192, '{"kind":"timeout","phase":2}', '[{"kind":"hunted","to":[],"round":1,"who":[1],"whom":[2]},{"kind":"dawn","to":"everyone","round":1},{"kind":"cause","to":[],"round":1,"who":[2],"terms":["cause.bite"]},{"kind":"died","to":"everyone","round":1,"who":[2]},{"kind":"shown","to":"everyone","round":1,"who":[2],"terms":["role.seer"]}]');
INSERT INTO public.journal VALUES (23, 4, 4, 1800186025.4999092, 'null', '[{"kind":"claim.vote","to":"everyone","round":1,"who":[4],"whom":[3],"line":11}]');
INSERT INTO public.journal VALUES (24, 4, 5, 1800186025.4999092, '{"kind":"answer","phase":3,"seat":4,"verb":"vote","picks":[3]}', '[]');
INSERT INTO public.journal VALUES (25, 4, 6, 1800189623.4599192, '{"kind":"timeout","phase":3}', '[{"kind":"tally","to":"everyone","round":1,"votes":[[4,3,1]],"totals":[[3,1.0]]},{"kind":"verdict","to":"everyone","round":1,"who":[3]},{"kind":"cause","to":[],"round":1,"who":[3],"terms":["cause.verdict"]},{"kind":"died.verdict","to":"everyone","round":1,"who":[3]},{"kind":"shown","to":"everyone","round":1,"who":[3],"terms":["role.hunter"]}]');
INSERT INTO public.journal VALUES (26, 4, 7, 1800189629.5798988, '{"kind":"plan","seat":4,"verb":"vote","picks":[1]}', '[]');
INSERT INTO public.journal VALUES (27, 5, 0, 1800189645.8998783, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.villager"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (28, 5, 1, 1800189647.9398682, '{"kind":"answer","phase":1,"seat":1,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (29, 5, 2, 1800189647.9398682, '{"kind":"answer","phase":1,"seat":2,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (30, 5, 3, 1800189647.9398682, '{"kind":"answer","phase":1,"seat":3,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (31, 5, 4, 1800189647.9398682, '{"kind":"answer","phase":1,"seat":4,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (32, 5, 5, 1800189647.9398682, '{"kind":"answer","phase":1,"seat":5,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (33, 5, 6, 1800189657.9398682, '{"kind":"timeout","phase":1}', '[{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.journal VALUES (34, 5, 7, 1800189661.199878, '{"kind":"answer","phase":2,"seat":1,"verb":"bite","picks":[5]}', '[{"kind":"team_pick","to":[1],"round":1,"who":[1],"whom":[5]}]');
INSERT INTO public.journal VALUES (35, 5, 8, 1800189661.199878, '{"kind":"answer","phase":2,"seat":2,"verb":"suspect","picks":[]}', '[]');
INSERT INTO public.journal VALUES (36, 5, 9, 1800189661.199878, '{"kind":"answer","phase":2,"seat":3,"verb":"suspect","picks":[]}', '[]');
INSERT INTO public.journal VALUES (37, 5, 10, 1800189661.199878, '{"kind":"answer","phase":2,"seat":4,"verb":"suspect","picks":[]}', '[]');
INSERT INTO public.journal VALUES (38, 5, 11, 1800189661.199878, '{"kind":"answer","phase":2,"seat":5,"verb":"suspect","picks":[]}', '[]');
INSERT INTO public.journal VALUES (42, 7, 0, 1800189694.8598688, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.werewolf"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.witch"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.cupid"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (39, 5, 12, 1800189671.3998778, '{"kind":"timeout","phase":2}', '[{"kind":"hunted","to":[],"round":1,"who":[1],"whom":[5]},{"kind":"dawn","to":"everyone","round":1},{"kind":"cause","to":[],"round":1,"who":[5],"terms":["cause.bite"]},{"kind":"died","to":"everyone","round":1,"who":[5]},{"kind":"shown","to":"everyone","round":1,"who":[5],"terms":["role.villager"]}]');
INSERT INTO public.journal VALUES (40, 5, 13, 1800189692.8198888, 'null', '[{"kind":"claim.suspect","to":"everyone","round":1,"who":[2],"whom":[1],"line":11}]');
INSERT INTO public.journal VALUES (41, 6, 0, 1800189692.8198888, 'null', '[{"kind":"role","to":[1],"round":0,"who":[1],"terms":["role.seer"]},{"kind":"role","to":[2],"round":0,"who":[2],"terms":["role.werewolf"]},{"kind":"role","to":[3],"round":0,"who":[3],"terms":["role.villager"]},{"kind":"role","to":[4],"round":0,"who":[4],"terms":["role.villager"]},{"kind":"role","to":[5],"round":0,"who":[5],"terms":["role.villager"]},{"kind":"role","to":[6],"round":0,"who":[6],"terms":["role.villager"]},{"kind":"role","to":[7],"round":0,"who":[7],"terms":["role.villager"]},{"kind":"people_spared","to":"everyone","round":0}]');
INSERT INTO public.journal VALUES (43, 6, 1, 1800189695.8798687, '{"kind":"answer","phase":1,"seat":3,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (44, 6, 2, 1800189695.8798687, '{"kind":"answer","phase":1,"seat":4,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (45, 6, 3, 1800189695.8798687, '{"kind":"answer","phase":1,"seat":5,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (46, 6, 4, 1800189695.8798687, '{"kind":"answer","phase":1,"seat":6,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (47, 6, 5, 1800189695.8798687, '{"kind":"answer","phase":1,"seat":7,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (48, 6, 6, 1800189696.8998687, '{"kind":"answer","phase":1,"seat":2,"verb":"confirm","picks":[101]}', '[]');
INSERT INTO public.journal VALUES (49, 7, 1, 1800189768.9398687, '{"kind":"timeout","phase":1}', '[{"kind":"paired","to":[3],"round":0,"who":[3],"whom":[4,6],"by_lot":true},{"kind":"in_love","to":[6],"round":0,"who":[6],"whom":[4]},{"kind":"in_love","to":[4],"round":0,"who":[4],"whom":[6]},{"kind":"pack","to":[1],"round":0,"who":[1]},{"kind":"nightfall","to":"everyone","round":1}]');
INSERT INTO public.member VALUES (1, -1000000000008, 5000000002, 'barred');
INSERT INTO public.member VALUES (2, -1000000000008, 5000000002, 'for 1');
INSERT INTO public.member VALUES (3, -1000000000040, 5000000035, 'standby');
INSERT INTO public.note VALUES (1, 4, 5000000032, 1, 'wolf', 'Too quiet, 太安静');
INSERT INTO public.outbox VALUES (614, 1, 'react', -1000000000032, NULL, NULL, 0, 6, 3, 0, 1800189768.9398687, '{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"defers":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false,"otherwise":[]},"message_id":8,"value":"👌"}');
INSERT INTO public.outbox VALUES (615, 1, 'tag', -1000000000032, NULL, NULL, 0, 6, 3, 0, 1800189768.9398687, '{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"defers":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false,"otherwise":[]},"message_id":5000000022,"value":"#1"}');
INSERT INTO public.outbox VALUES (616, 1, 'delete', -1000000000032, NULL, NULL, 0, 12, 4, 0, 1800189768.9398687, '{"letter":{"chat_id":-1000000000032,"html":"","buttons":[],"thread_id":null,"slot":null,"game_id":null,"silent":false,"pin":false,"revive":false,"urgency":2,"live":false,"defers":false,"opens_window":false,"picture":null,"not_before":null,"previous":"keep","reply_to":null,"sticker":null,"voice":null,"mergeable":false,"otherwise":[]},"message_id":8}');
INSERT INTO public.outcome VALUES (1, -1000000000008, 'village', false, 1800022206.1199799, 'villager villager villager villager villager werewolf', false);
INSERT INTO public.person VALUES (5000000001, 'Ann', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000002, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000003, 'Cy', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000004, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000005, 'Ed', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000006, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000016, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000017, 'Cy', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000018, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000019, 'Ed', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000020, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000015, 'Ann', 'en', NULL, 'Europe/Berlin', 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000008, 'Ann', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000009, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000010, 'Cy', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000011, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000012, 'Ed', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000013, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000029, 'Ann', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000030, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000031, 'Cy', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000032, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000033, 'Ed', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000034, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000035, 'Admin', 'en', NULL, NULL, 1380, 480, false, false, '', false);
INSERT INTO public.person VALUES (5000000036, 'Ann', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000037, 'Bo', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000038, 'Cy', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000039, 'Di', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000040, 'Ed', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000042, 'Pat', 'en', NULL, NULL, 1380, 480, true, false, '', false);
INSERT INTO public.person VALUES (5000000022, 'Ann', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000023, 'Bo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000024, 'Cy', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000025, 'Di', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000026, 'Ed', 'en', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.person VALUES (5000000027, 'Flo', 'zh_Hans', NULL, NULL, 1380, 480, true, true, '', false);
INSERT INTO public.result VALUES (1, -1000000000008, 5000000001, 'werewolf', false, false, false, false, 1800022206.1199799, 1, 0, 995, 0);
INSERT INTO public.result VALUES (2, -1000000000008, 5000000002, 'villager', true, true, false, false, 1800022206.1199799, 1, 1, 1010, 1);
INSERT INTO public.result VALUES (3, -1000000000008, 5000000003, 'villager', true, true, false, true, 1800022206.1199799, 1, 1, 1010, 2);
INSERT INTO public.result VALUES (4, -1000000000008, 5000000004, 'villager', true, true, false, false, 1800022206.1199799, 1, 0, 1010, 0);
INSERT INTO public.result VALUES (5, -1000000000008, 5000000005, 'villager', true, true, false, false, 1800022206.1199799, 1, 0, 1010, 0);
INSERT INTO public.result VALUES (6, -1000000000008, 5000000006, 'villager', true, true, false, false, 1800022206.1199799, 1, 0, 1010, 0);
INSERT INTO public.schedule VALUES (1, -1000000000008, '4', 1200, 'Europe/Berlin', 'live', '{"lineup":{"werewolf":2,"fox":1}}', 5000000001, 'Village', NULL, true, true, 1800644400, 1800642600, 0);
INSERT INTO public.season VALUES (1, -1000000000008, 1, 1800022206.1199799, 1806537600, true, NULL);
INSERT INTO public.seen VALUES ('8591472349d64cac6c226ecc09fee4ea', '你的选择：1号 Ann
6 人中已有 1 人完成。', 0, 1800018607.1399698);
INSERT INTO public.seen VALUES ('ae3c6b99e756c6514e028a4fe53bd6e3', 'Your choice: #1 Ann
2 of 6 have answered.', 0, 1800018608.1599698);
INSERT INTO public.seen VALUES ('1e5decef1cc142f0f709793ecf176808', '', 0, 1800022206.1199799);
INSERT INTO public.seen VALUES ('bb8ecdf9d8a90c91f224edd4da4d07b2', '', 0, 1800022208.1599698);
INSERT INTO public.seen VALUES ('07d23ea9434eb5e6b112d24af1145c99', '🔔 每次开始报名，我都会私聊通知你。再点一次可以取消。', 1, 1800022209.1799698);
INSERT INTO public.seen VALUES ('48e3212cf979ef1a63d82d8b8a3ad119', '', 0, 1800022209.1799698);
INSERT INTO public.seen VALUES ('f31091ee97dcb1f0859ff0f1f3cb6a01', '', 0, 1800022210.1999698);
INSERT INTO public.seen VALUES ('4eaecb58c24b24729e1a796997903f5d', '', 0, 1800022210.1999698);
INSERT INTO public.seen VALUES ('24481e1718bc56677208b39599c1ce52', '', 0, 1800022210.1999698);
INSERT INTO public.seen VALUES ('6766db48ee887966d58ed3ec8cb28d03', '', 0, 1800022210.1999698);
INSERT INTO public.seen VALUES ('355d65bf234033e2636357945015ca17', '', 0, 1800022210.1999698);
INSERT INTO public.seen VALUES ('ab2e2f725ce6ab458dc3dd300e8019f4', '', 0, 1800022210.1999698);
INSERT INTO public.seen VALUES ('baf930b8b8555170b60991853543bb7d', '', 0, 1800022210.1999698);
INSERT INTO public.seen VALUES ('d20f8274367c26ae1e69499a6ef72c4c', '', 0, 1800022211.2199597);
INSERT INTO public.seen VALUES ('05e111673ea747c3000a235a6ee4d6d1', '', 0, 1800022215.2999597);
INSERT INTO public.seen VALUES ('d96f3ce1fe00e1f3f9d27300b49fa4c0', '', 0, 1800022220.3999593);
INSERT INTO public.seen VALUES ('a1b114d9f4056ac1fdde54ccb96bb09c', '', 0, 1800022230.5999591);
INSERT INTO public.seen VALUES ('9b9e38fa59ef810cfdac8c2e73f38a05', 'Your choice: #2 Bo
1 of 6 have answered.', 0, 1800177012.2399497);
INSERT INTO public.seen VALUES ('b58a8e9649e7f9c290f93070c3b0589d', 'Done.', 0, 1800177013.2599497);
INSERT INTO public.seen VALUES ('50e15ddc15a031f206adc8be9f837fe3', '', 0, 1800177017.3399394);
INSERT INTO public.seen VALUES ('516517a7376a71466c8eca653198c253', '', 0, 1800177017.3399394);
INSERT INTO public.seen VALUES ('f45b7086be784e1cffd0fb0727e08c79', '', 0, 1800177017.3399394);
INSERT INTO public.seen VALUES ('84f6face34f7c4e71af845ba4f1fe009', '', 0, 1800177017.3399394);
INSERT INTO public.seen VALUES ('5e399828906db1ac3d8e9ae9d3465e99', '', 0, 1800177017.3399394);
INSERT INTO public.seen VALUES ('1607418bca7c1a4be7e9f07cbe4ede15', '', 0, 1800177017.3399394);
INSERT INTO public.seen VALUES ('cfb0d3f66d4d3fc5e179ca7bc3e73225', '', 0, 1800177017.3399394);
INSERT INTO public.seen VALUES ('b297973e63cc82a6a17742e87bfe4cef', '', 0, 1800177018.3599293);
INSERT INTO public.seen VALUES ('36ac1046845f54f1ae081c75c19cc579', '', 0, 1800177020.3999293);
INSERT INTO public.seen VALUES ('f2d6f7094ccd681e9270bf65872509bd', '', 0, 1800177020.3999293);
INSERT INTO public.seen VALUES ('b9d28c6c0de39cf2d34d1828dd319449', '', 0, 1800177020.3999293);
INSERT INTO public.seen VALUES ('558d4705c34cf86e5de854d2bb7200fc', '', 0, 1800177020.3999293);
INSERT INTO public.seen VALUES ('a1b131d5092369c5e036a34efc118ec5', '', 0, 1800177020.3999293);
INSERT INTO public.seen VALUES ('3b86f89c8ec460b6d90e7ae8c66b0db2', '', 0, 1800177020.3999293);
INSERT INTO public.seen VALUES ('1c9d1e8b9e3652423dfb6ab95ef579b0', '', 0, 1800177020.3999293);
INSERT INTO public.seen VALUES ('12d8cfb4475c7032baf80184ab729597', '', 0, 1800177021.4199193);
INSERT INTO public.seen VALUES ('44e935444d7f34d13bc3d11f77be1861', '', 0, 1800180623.4599192);
INSERT INTO public.seen VALUES ('49f8eb8256a157cadb2c70adde7e5f52', '', 0, 1800186025.4999092);
INSERT INTO public.seen VALUES ('124e4a970e7f4c9f929dd9d405a86292', '', 0, 1800189625.4999092);
INSERT INTO public.seen VALUES ('f76e6ddf126c7472729a44f275103c69', '', 0, 1800189629.5798988);
INSERT INTO public.seen VALUES ('142776c2a514dc4dd9e0ef4238d35f8d', '', 0, 1800189629.5798988);
INSERT INTO public.seen VALUES ('e5c9c15073320eb3be07827d6459b824', '', 0, 1800189629.5798988);
INSERT INTO public.seen VALUES ('1ecfc87fbe5938905a815a94b8352513', '', 0, 1800189629.5798988);
INSERT INTO public.seen VALUES ('b1257b24f3b11829bd85baf194eab193', '', 0, 1800189629.5798988);
INSERT INTO public.seen VALUES ('4121bd6d92a36fe87a3c4135df9b4804', '', 0, 1800189630.5998888);
INSERT INTO public.seen VALUES ('18a7ff16ff690386bc0718b63f01ce5e', '', 0, 1800189631.6198888);
INSERT INTO public.seen VALUES ('65e82eb887c6403523e5d57a10aaec2b', '', 0, 1800189632.6398888);
INSERT INTO public.seen VALUES ('a82910d28b89ff6140177a8186f59491', '', 0, 1800189635.6998785);
INSERT INTO public.seen VALUES ('1b9bd522470e6d14e589cc1edf5e2577', '', 0, 1800189640.7998784);
INSERT INTO public.seen VALUES ('090b3a4edb6dd5471495b2604a87f23d', '', 0, 1800189645.8998783);
INSERT INTO public.seen VALUES ('61ea3d2e6750669095a3b807e83915c4', 'Your choice: Got it', 0, 1800189647.9398682);
INSERT INTO public.seen VALUES ('4d5620381897151b0fffb34a40af79b0', 'Your choice: Got it', 0, 1800189647.9398682);
INSERT INTO public.seen VALUES ('1d1a536944d80fcf71bc37b6521001bd', 'Your choice: Got it', 0, 1800189647.9398682);
INSERT INTO public.seen VALUES ('7b34e0f8e3c3bbfdd6493ba426650959', 'Your choice: Got it', 0, 1800189647.9398682);
INSERT INTO public.seen VALUES ('7c8f6eadc7280177210d52c9f8ca04a3', 'Your choice: Got it', 0, 1800189647.9398682);
INSERT INTO public.seen VALUES ('846184c9461376db1f5bd4122b7184ee', 'Your choice: #5 Ed', 0, 1800189661.199878);
INSERT INTO public.seen VALUES ('ff6dc6cfa4b7364c84a0f3da5e8d813e', 'Your choice: Nobody', 0, 1800189661.199878);
INSERT INTO public.seen VALUES ('3b0241c78490f89b2f82d9714689fc1e', 'Your choice: Nobody', 0, 1800189661.199878);
INSERT INTO public.seen VALUES ('5a248ca08762b31f7499aa094d114be2', 'Your choice: Nobody', 0, 1800189661.199878);
INSERT INTO public.seen VALUES ('c362d8ef83ddc0eb97968997845b006d', 'Your choice: Nobody', 0, 1800189661.199878);
INSERT INTO public.seen VALUES ('6ede15af53b0a57d8dcd7a0c03cc0801', '', 0, 1800189692.8198888);
INSERT INTO public.seen VALUES ('97697a41a04405b956a391bb3b1dcb92', '', 0, 1800189692.8198888);
INSERT INTO public.seen VALUES ('64d86611fbdb5a58e90cade5ec99d1aa', '', 0, 1800189693.8398788);
INSERT INTO public.seen VALUES ('9f7f9ced1790cc5b3c46c48c42ea6f05', '', 0, 1800189693.8398788);
INSERT INTO public.seen VALUES ('adade09319f793a05ef102e569a8bb32', '', 0, 1800189693.8398788);
INSERT INTO public.seen VALUES ('312ee1da0ba8353f663ddc64dda7fb05', '', 0, 1800189693.8398788);
INSERT INTO public.seen VALUES ('8600b6ad2a64d5b54431987ccd29c237', '', 0, 1800189693.8398788);
INSERT INTO public.seen VALUES ('265fec388522c2a592eb767d35f0bed8', '', 0, 1800189693.8398788);
INSERT INTO public.seen VALUES ('86216314543def2b777347797a15f164', '', 0, 1800189693.8398788);
INSERT INTO public.seen VALUES ('4293e7d59e0e9b795e81d1b407eeca02', '', 0, 1800189694.8598688);
INSERT INTO public.slot VALUES (1, -1000000000008, '1:lobby', 1, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800000005.09999);
INSERT INTO public.slot VALUES (60, -1000000000008, '1:phase 4', 1, 10, '21dc34da6dcc3d1b31d02b0f3da27b7d', 0, 0, 1800012904.07998);
INSERT INTO public.slot VALUES (74, -1000000000008, '1:phase 5', 1, NULL, '', 0, 0, 1800012905.0999799);
INSERT INTO public.slot VALUES (125, -1000000000024, '2:lobby', 2, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800022215.2999597);
INSERT INTO public.slot VALUES (214, -1000000000040, '4:lobby', 4, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800177025.4999192);
INSERT INTO public.slot VALUES (11, -1000000000008, '1:phase 1', 1, NULL, '', 0, 0, 1800003603.05999);
INSERT INTO public.slot VALUES (311, -1000000000047, '5:phase 1', 5, NULL, '', 0, 0, 1800189657.9398682);
INSERT INTO public.slot VALUES (217, 5000000029, '4:ask', 4, NULL, '', 0, 0, 1800189623.4599192);
INSERT INTO public.slot VALUES (221, 5000000033, '4:ask', 4, NULL, '', 0, 0, 1800189623.4599192);
INSERT INTO public.slot VALUES (222, 5000000034, '4:ask', 4, NULL, '', 0, 0, 1800189623.4599192);
INSERT INTO public.slot VALUES (291, -1000000000047, '5:qr', 5, NULL, '', 0, 0, 1800189645.8998783);
INSERT INTO public.slot VALUES (145, -1000000000024, 'settings', NULL, 9, '843a41759809a11a1e28480b25d9d989', 0, 0, 1800022220.3999593);
INSERT INTO public.slot VALUES (270, -1000000000040, '4:phase 3', 4, 10, '21dc34da6dcc3d1b31d02b0f3da27b7d', 0, 0, 1800189624.4799092);
INSERT INTO public.slot VALUES (219, 5000000031, '4:ask', 4, 10, '048a5093f486b47b086dde2f398f4939', 0, 0, 1800189625.4999092);
INSERT INTO public.slot VALUES (283, -1000000000040, '4:phase 4', 4, 14, '04124e62c4f2446da103a2c71086d7ba', 0, 0, 1800189626.5199091);
INSERT INTO public.slot VALUES (148, 5000000015, '2:plan', 2, 12, 'd3268f614b2f2efac2dddc95d420cb64', 0, 0, 1800133200);
INSERT INTO public.slot VALUES (223, -1000000000040, '4:board', 4, 4, 'af529fe522a7d4497e7a55420b2af81f', 0, 1, 1800189629.5798988);
INSERT INTO public.slot VALUES (5, 5000000002, '1:ask', 1, NULL, '', 0, 0, 1800018306.1199799);
INSERT INTO public.slot VALUES (7, 5000000003, '1:ask', 1, NULL, '', 0, 0, 1800018306.1199799);
INSERT INTO public.slot VALUES (224, -1000000000040, '4:phase 1', 4, NULL, '', 0, 0, 1800180623.4599192);
INSERT INTO public.slot VALUES (128, 5000000015, '2:ask', 2, NULL, '', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (130, 5000000016, '2:ask', 2, NULL, '', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (129, 5000000017, '2:ask', 2, NULL, '', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (131, 5000000018, '2:ask', 2, NULL, '', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (85, -1000000000008, '1:phase 6', 1, NULL, '', 0, 0, 1800018606.1199799);
INSERT INTO public.slot VALUES (132, 5000000019, '2:ask', 2, NULL, '', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (133, 5000000020, '2:ask', 2, NULL, '', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (135, -1000000000024, '2:phase 1', 2, NULL, '', 0, 0, 1800097811.2199597);
INSERT INTO public.slot VALUES (169, -1000000000024, '2:phase 2', 2, 10, 'dbafca281d6985a6df5ea05009958317', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (159, 5000000015, '2:catchup', 2, 13, 'c555dd4c3b65d8c6ec5b38e0e7bc0aa2', 0, 0, 1800175211.2199597);
INSERT INTO public.slot VALUES (32, -1000000000008, '1:phase 2', 1, 8, 'dbafca281d6985a6df5ea05009958317', 0, 0, 1800009003.05999);
INSERT INTO public.slot VALUES (218, 5000000030, '4:ask', 4, NULL, '', 0, 0, 1800186023.4599192);
INSERT INTO public.slot VALUES (220, 5000000032, '4:ask', 4, NULL, '', 0, 0, 1800186023.4599192);
INSERT INTO public.slot VALUES (108, -1000000000008, '1:phase 8', 1, NULL, '', 0, 0, 1800022206.1199799);
INSERT INTO public.slot VALUES (8, 5000000004, '1:ask', 1, NULL, '', 0, 0, 1800022206.1199799);
INSERT INTO public.slot VALUES (4, 5000000001, '1:ask', 1, NULL, '', 0, 0, 1800022206.1199799);
INSERT INTO public.slot VALUES (9, 5000000005, '1:ask', 1, NULL, '', 0, 0, 1800022206.1199799);
INSERT INTO public.slot VALUES (10, 5000000006, '1:ask', 1, NULL, '', 0, 0, 1800022206.1199799);
INSERT INTO public.slot VALUES (6, -1000000000008, '1:board', 1, NULL, '', 0, 0, 1800022206.1199799);
INSERT INTO public.slot VALUES (123, -1000000000008, 'schedule', NULL, 23, 'c0269783b00311fc56b0ea751ec1022e', 0, 0, 1800022209.1799698);
INSERT INTO public.slot VALUES (124, -1000000000008, 'top', NULL, 25, '7528188fb04496fae9e14225bf45b4ae', 0, 0, 1800022210.1999698);
INSERT INTO public.slot VALUES (306, 5000000038, '5:ask', 5, 3, '9f778dea5526588413342f26d5eec192', 0, 0, 1800189671.3998778);
INSERT INTO public.slot VALUES (206, -1000000000024, '2:pause', 2, 14, '2058488643c2e6fdbe4ee06093e827d2', 0, 0, 1800177013.2599497);
INSERT INTO public.slot VALUES (203, -1000000000024, '2:phase 4', 2, 12, '9be3e2c15a21a9801e235adafc574a5a', 0, 0, 1800177015.2999496);
INSERT INTO public.slot VALUES (134, -1000000000024, '2:board', 2, 4, '11cf447dde4851a06debdb34f64fb1bd', 0, 1, 1800177017.3399394);
INSERT INTO public.slot VALUES (209, -1000000000016, '3:lobby', 3, 2, '7dea009c4b33854aa2bbdb2575ac7d1b', 0, 0, 1800177019.3799293);
INSERT INTO public.slot VALUES (213, -1000000000016, 'settings', NULL, 4, '0696d63400faafc8f4716176c758325a', 0, 0, 1800177020.3999293);
INSERT INTO public.slot VALUES (245, -1000000000040, '4:phase 2', 4, 8, '16268792891bb7704b12034642540176', 0, 0, 1800186024.4799092);
INSERT INTO public.slot VALUES (290, -1000000000047, '5:lobby', 5, 2, 'c9bb8ddc6088617580e560660ef563ac', 0, 0, 1800189647.9398682);
INSERT INTO public.slot VALUES (362, -1000000000032, '7:phase 1', 7, NULL, '', 0, 0, 1800189768.9398687);
INSERT INTO public.slot VALUES (274, -1000000000040, '4:gist 4', 4, 12, 'a16ff98bed82b1f0df4533834fb880a5', 0, 0, 1800186045.4999092);
INSERT INTO public.slot VALUES (304, 5000000036, '5:ask', 5, 4, '31a06fa8de35a1a874ff333df51e0cea', 0, 0, 1800189671.3998778);
INSERT INTO public.slot VALUES (305, 5000000037, '5:ask', 5, 3, '809a31b3dd6d656ebc4773bacb10b8ac', 0, 0, 1800189671.3998778);
INSERT INTO public.slot VALUES (307, 5000000039, '5:ask', 5, 3, 'efcb608974198b5adc11d3b6858607c9', 0, 0, 1800189671.3998778);
INSERT INTO public.slot VALUES (308, 5000000040, '5:ask', 5, 3, '39df7c5f793f8ebf880ee60e1af20153', 0, 0, 1800189671.3998778);
INSERT INTO public.slot VALUES (347, -1000000000047, '5:phase 3', 5, 10, 'c60b15abd7c4528524e25d1eefdff1c8', 0, 0, 1800189671.3998778);
INSERT INTO public.slot VALUES (292, 5000000036, '5:console', 5, 5, 'b99ff3db8a0ffb32365cb13c6a40608e', 0, 0, 1800189671.3998778);
INSERT INTO public.slot VALUES (327, -1000000000047, '5:phase 2', 5, 8, '6195e2241c08fa662e5c5ef767207555', 0, 0, 1800189691.7998888);
INSERT INTO public.slot VALUES (310, -1000000000047, '5:board', 5, 4, 'aab708ad4de25d4af51ba32017a7c15e', 0, 1, 1800189692.8198888);
INSERT INTO public.slot VALUES (351, 5000000042, '6:ask', 6, 5, '0d7dedf829f75e40fd60ac5e7ebea923', 0, 0, 1800189693.8398788);
INSERT INTO public.slot VALUES (352, -1000000000032, '7:lobby', 7, 2, 'ff8eebeb919698718548410f5a64c20f', 0, 0, 1800189698.9398687);
INSERT INTO public.slot VALUES (356, 5000000023, '7:ask', 7, 4, '299d17e925a28b1facc187a11043c871', 0, 0, 1800189768.9398687);
INSERT INTO public.slot VALUES (357, 5000000024, '7:ask', 7, 4, '7921aaba61f627b8468157c367def3ed', 0, 0, 1800189768.9398687);
INSERT INTO public.slot VALUES (358, 5000000025, '7:ask', 7, 4, '1b642ea02e86d180c2098036b3e280b3', 0, 0, 1800189768.9398687);
INSERT INTO public.slot VALUES (359, 5000000026, '7:ask', 7, 4, '0bc65c995b8038c954c852087841c6c9', 0, 0, 1800189768.9398687);
INSERT INTO public.slot VALUES (360, 5000000027, '7:ask', 7, 4, '1ff511bf76101f6c38f7c39dd6b7a1bf', 0, 0, 1800189768.9398687);
INSERT INTO public.slot VALUES (361, -1000000000032, '7:board', 7, 4, 'bd82c9dc0e7ba03e03c69e836707506f', 0, 1, 1800189768.9398687);
INSERT INTO public.slot VALUES (371, -1000000000032, '7:phase 2', 7, 8, '8388646ae5810d7c8eda68d482da0e46', 0, 0, 1800189768.9398687);
INSERT INTO public.slot VALUES (355, 5000000022, '7:ask', 7, 4, 'ed9ab92121ff97d4fd5db3cec25a9103', 0, 0, 1800189768.9398687);
INSERT INTO public.standing VALUES (1, -1000000000008, 1, 0, 0, 0, 0, 0, 25, -6.50688709770773, 23.979314173457187);
INSERT INTO public.standing VALUES (2, -1000000000008, 1, 5000000001, 1, 0, 0, 0, 8.333333333333334, -0.7230517201383874, 8.296625950155269);
INSERT INTO public.standing VALUES (3, -1000000000008, 1, 5000000002, 1, 1, 0, 0.7230517201383874, 8.307515324601322, 0, 8.333333333333334);
INSERT INTO public.standing VALUES (4, -1000000000008, 1, 5000000003, 1, 1, 1, 0.7230517201383874, 8.307515324601322, 0, 8.333333333333334);
INSERT INTO public.standing VALUES (5, -1000000000008, 1, 5000000004, 1, 1, 0, 0.7230517201383874, 8.307515324601322, 0, 8.333333333333334);
INSERT INTO public.standing VALUES (6, -1000000000008, 1, 5000000005, 1, 1, 0, 0.7230517201383874, 8.307515324601322, 0, 8.333333333333334);
INSERT INTO public.standing VALUES (7, -1000000000008, 1, 5000000006, 1, 1, 0, 0.7230517201383874, 8.307515324601322, 0, 8.333333333333334);
INSERT INTO public.tortoise_migrations VALUES (1, 'werewolf', '0001_initial', '2026-12-31 11:27:11.906726+00');
INSERT INTO public.tortoise_migrations VALUES (2, 'werewolf', '0002_notes', '2026-12-31 11:27:11.931953+00');
INSERT INTO public.tortoise_migrations VALUES (3, 'werewolf', '0003_digests', '2026-12-31 11:27:11.955505+00');
INSERT INTO public.tortoise_migrations VALUES (4, 'werewolf', '0004_introduced', '2026-12-31 11:27:11.967168+00');
INSERT INTO public.tortoise_migrations VALUES (5, 'werewolf', '0005_usernames', '2026-12-31 11:27:12.070364+00');
INSERT INTO public.tortoise_migrations VALUES (6, 'werewolf', '0006_coached', '2026-12-31 11:27:12.080642+00');
INSERT INTO public.tortoise_migrations VALUES (7, 'werewolf', '0007_club', '2026-12-31 11:27:12.385716+00');
SELECT pg_catalog.setval('public.achievement_id_seq', 6, true);
SELECT pg_catalog.setval('public.attendance_id_seq', 36, true);
SELECT pg_catalog.setval('public.chat_group_id_seq', 1, false);
SELECT pg_catalog.setval('public.delivered_game_id_seq', 1, false);
SELECT pg_catalog.setval('public.game_id_seq', 7, true);
SELECT pg_catalog.setval('public.heartbeat_id_seq', 1, false);
SELECT pg_catalog.setval('public.interrupted_game_id_seq', 1, false);
SELECT pg_catalog.setval('public.journal_id_seq', 49, true);
SELECT pg_catalog.setval('public.member_id_seq', 3, true);
SELECT pg_catalog.setval('public.note_id_seq', 1, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 616, true);
SELECT pg_catalog.setval('public.outcome_game_id_seq', 1, false);
SELECT pg_catalog.setval('public.parked_id_seq', 1, false);
SELECT pg_catalog.setval('public.person_id_seq', 1, false);
SELECT pg_catalog.setval('public.result_id_seq', 6, true);
SELECT pg_catalog.setval('public.schedule_id_seq', 1, true);
SELECT pg_catalog.setval('public.season_id_seq', 1, true);
SELECT pg_catalog.setval('public.slot_id_seq', 378, true);
SELECT pg_catalog.setval('public.standing_id_seq', 7, true);
SELECT pg_catalog.setval('public.tortoise_migrations_id_seq', 7, true);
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
ALTER TABLE ONLY public.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.season
    ADD CONSTRAINT season_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seen
    ADD CONSTRAINT seen_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.slot
    ADD CONSTRAINT slot_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.standing
    ADD CONSTRAINT standing_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tortoise_migrations
    ADD CONSTRAINT tortoise_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.achievement
    ADD CONSTRAINT uid_achievement_user_id_a76521 UNIQUE (user_id, name, with_computers);
ALTER TABLE ONLY public.member
    ADD CONSTRAINT uid_member_chat_id_f3f761 UNIQUE (chat_id, kind, user_id);
ALTER TABLE ONLY public.note
    ADD CONSTRAINT uid_note_game_id_3a1786 UNIQUE (game_id, user_id, seat);
ALTER TABLE ONLY public.season
    ADD CONSTRAINT uid_season_chat_id_cbc020 UNIQUE (chat_id, number);
ALTER TABLE ONLY public.slot
    ADD CONSTRAINT uid_slot_chat_id_3d27e8 UNIQUE (chat_id, name);
ALTER TABLE ONLY public.standing
    ADD CONSTRAINT uid_standing_chat_id_d8a575 UNIQUE (chat_id, season, user_id);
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
CREATE INDEX idx_schedule_chat_id_b1e30a ON public.schedule USING btree (chat_id);
CREATE INDEX idx_schedule_opens_a_4277f9 ON public.schedule USING btree (opens_at);
CREATE INDEX idx_season_is_open_057b23 ON public.season USING btree (is_open);
CREATE INDEX idx_seen_at_a0af2f ON public.seen USING btree (at);
CREATE INDEX idx_slot_game_id_fa25b7 ON public.slot USING btree (game_id);
CREATE INDEX idx_standing_user_id_c0545c ON public.standing USING btree (user_id);
CREATE INDEX outcome_by_group ON public.outcome USING btree (chat_id, game_id);
CREATE INDEX outcome_by_time ON public.outcome USING btree (ended_at);
