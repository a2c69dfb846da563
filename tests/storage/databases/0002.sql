-- Table VVTTK, where the made-up token -yM_STz4r7PIij8Fgwht2w has the role resistance
-- Its club has the made-up code vPQ8hf2xZ8EQp2PiE-97Gg
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	PRIMARY KEY (version_num)
);
CREATE TABLE club_games (
	game VARCHAR NOT NULL,
	club VARCHAR NOT NULL,
	position BIGINT NOT NULL,
	mark VARCHAR NOT NULL,
	digest VARCHAR NOT NULL,
	members VARCHAR NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (game),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE,
	FOREIGN KEY(club) REFERENCES clubs (id)
);
CREATE TABLE club_ledgers (
	club VARCHAR NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (club),
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
CREATE TABLE clubs (
	id VARCHAR NOT NULL,
	link_key VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE games (
	id VARCHAR NOT NULL,
	body TEXT NOT NULL,
	finished_at DOUBLE NOT NULL,
	awaited_by VARCHAR,
	PRIMARY KEY (id)
);
CREATE TABLE heartbeat (
	at DOUBLE NOT NULL,
	downtime DOUBLE NOT NULL,
	resumed_at DOUBLE NOT NULL
);
CREATE TABLE log (
	code VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	body TEXT NOT NULL,
	command_key VARCHAR,
	PRIMARY KEY (code, version),
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
CREATE TABLE presence (
	code VARCHAR NOT NULL,
	server BIGINT NOT NULL,
	devices TEXT NOT NULL,
	PRIMARY KEY (code, server)
);
CREATE TABLE servers (
	id BIGINT NOT NULL,
	lease_ends DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	code VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	snapshot_version INTEGER NOT NULL,
	wake_at DOUBLE,
	keeper BIGINT NOT NULL,
	changed_at DOUBLE NOT NULL,
	club VARCHAR,
	PRIMARY KEY (code)
);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_tables_club ON tables (club);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_games_awaited_by ON games (awaited_by);
CREATE UNIQUE INDEX ix_clubs_link_key ON clubs (link_key);
CREATE INDEX ix_presence_server ON presence (server);
CREATE UNIQUE INDEX ix_log_command ON log (code, command_key);
CREATE UNIQUE INDEX ix_club_games_order ON club_games (club, position);
INSERT INTO "alembic_version" VALUES('0003');
INSERT INTO "clubs" VALUES('_1jiAdUHaMuxcxbojDIz3w','9fb9acffdcc3b018d7beb5d57d39e28a',4,'{"id":"_1jiAdUHaMuxcxbojDIz3w","name":"Úterý","link_key":"9fb9acffdcc3b018d7beb5d57d39e28a","organiser_key":"2bb211e4a5c51137343c897df8942183","version":3,"members":[{"id":1,"name":"Ada","face":18,"aliases":[]},{"id":2,"name":"Bořek","face":1,"aliases":[]},{"id":3,"name":"Cyril","face":7,"aliases":[]},{"id":4,"name":"Dana","face":8,"aliases":[]},{"id":5,"name":"Eliška","face":6,"aliases":[]}],"former":{},"merged":{},"on_screens":false,"next_id":6,"games":1,"standings":[{"member":3,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[1,1],"spies":[0,0]},"roles":{"commander":[1,1]}},{"member":4,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[1,1],"spies":[0,0]},"roles":{"resistance":[1,1]}},{"member":5,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[1,1],"spies":[0,0]},"roles":{"resistance":[1,1]}},{"member":1,"games":1,"wins":0,"rating":988,"doubt":99,"provisional":true,"sides":{"resistance":[0,0],"spies":[0,1]},"roles":{"spy":[0,1]}},{"member":2,"games":1,"wins":0,"rating":988,"doubt":99,"provisional":true,"sides":{"resistance":[0,0],"spies":[0,1]},"roles":{"spy":[0,1]}}],"relabel":{},"stale":false,"rated_to":1798277676777720}');
INSERT INTO "games" VALUES('eTHmDn2NJUU8WlTQOsTMPw','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["spy","spy","commander","resistance","resistance"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":0,"target":1,"winner":"resistance"},"bots":[null,null,null,null,null],"faces":[18,1,7,8,6],"avalon_names":false,"code":"VVTTK"}',1.79827767677772021293e+09,NULL);
INSERT INTO "games" VALUES('zo7tf5RajKSpTwmBq1jEHg','{"record":{"format":"resistance/1","rules":{"preset":"basic","trapper":true},"players":["Ada","Bořek","Cyril","Dana","Eliška","Filip","Gita","Hugo","Ivana","Jana"],"roles":["resistance","spy","resistance","spy","resistance","spy","resistance","resistance","resistance","spy"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1,2,3],"approve":[0,1,2,3,4,5,6,7,8,9],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":2,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":3,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":4,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":5,"mission":2,"team":[0,1,2,3,4],"approve":[]}],"winner":"spies","events":[{"kind":"trap","after":1,"actor":0,"seats":[1]}]},"bots":[null,null,null,null,null,null,null,null,null,null],"faces":[5,4,8,16,12,19,2,14,3,10],"avalon_names":false,"code":"VDTVD"}',1.79827768064306879039e+09,NULL);
INSERT INTO "heartbeat" VALUES(1798278045.0,0.0,0.0);
INSERT INTO "tables" VALUES('VVTTK',74,56,NULL,2221766433037057427,1.79827767856903958324e+09,'_1jiAdUHaMuxcxbojDIz3w');
INSERT INTO "tables" VALUES('VDTVD',98,14,NULL,2221766433037057427,1.79827768069754838939e+09,NULL);
INSERT INTO "tables" VALUES('ZKVDD',1,1,NULL,2221766433037057427,1.79827768069765615462e+09,NULL);
INSERT INTO "tables" VALUES('RDKTD',14,7,NULL,2221766433037057427,1.79827768097790312764e+09,NULL);
INSERT INTO "club_games" VALUES('eTHmDn2NJUU8WlTQOsTMPw','_1jiAdUHaMuxcxbojDIz3w',1798277676777720,'3c1e5e25eb139ed94c415b0a4a0e0eea','950b5a313aa53a8aea7964c14397b6d4',' 1  2  3  4  5 ','{"members":[1,2,3,4,5],"bots":[null,null,null,null,null],"faces":[18,1,7,8,6],"missions":[true,true,true,null,null],"facts":{"setup":"tie_approves anyone_may_sabotage inquisitor commander","winner":"resistance","seats":[{"role":"spy","side":"spies","won":false,"habits":{"approves":[3,3],"approves_aboard":[3,3],"approves_opening":[1,1],"picks_self":[1,1]},"hidden":[3,3]},{"role":"spy","side":"spies","won":false,"habits":{"approves":[3,3],"approves_aboard":[3,3],"approves_opening":[1,1],"picks_self":[1,1]},"hidden":[3,3]},{"role":"commander","side":"resistance","won":true},{"role":"resistance","side":"resistance","won":true,"habits":{"approves":[3,3],"approves_left_out":[3,3],"approves_opening":[1,1]},"backed_spies":[3,3],"backed_clean":[0,0]},{"role":"resistance","side":"resistance","won":true,"habits":{"approves":[3,3],"approves_left_out":[3,3],"approves_opening":[1,1]},"backed_spies":[3,3],"backed_clean":[0,0]}]},"struck":false}');
INSERT INTO "club_ledgers" VALUES('_1jiAdUHaMuxcxbojDIz3w','{"games":1,"careers":{"1":{"skill":[-11.938797570546981,99.30490981099324],"curve":[[1,1798277676.77772,988,99]],"sides":{"spies":[0,1]},"roles":{"spy":[0,1]},"partners":{"2":[0,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[3,3],"unmasked":[0,0,0,0,0],"never_unmasked":1},"habits":{"resistance":{},"spies":{"approves":[1,1.0,1.0,[3,3]],"approves_aboard":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]],"picks_self":[1,1.0,1.0,[1,1]]}}},"2":{"skill":[-11.938797570546981,99.30490981099324],"curve":[[1,1798277676.77772,988,99]],"sides":{"spies":[0,1]},"roles":{"spy":[0,1]},"partners":{"1":[0,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[3,3],"unmasked":[0,0,0,0,0],"never_unmasked":1},"habits":{"resistance":{},"spies":{"approves":[1,1.0,1.0,[3,3]],"approves_aboard":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]],"picks_self":[1,1.0,1.0,[1,1]]}}},"3":{"skill":[11.938797570546983,99.30490981099324],"curve":[[1,1798277676.77772,1012,99]],"sides":{"resistance":[1,1]},"roles":{"commander":[1,1]},"partners":{"4":[1,1],"5":[1,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{},"spies":{}}},"4":{"skill":[11.938797570546983,99.30490981099324],"curve":[[1,1798277676.77772,1012,99]],"sides":{"resistance":[1,1]},"roles":{"resistance":[1,1]},"partners":{"3":[1,1],"5":[1,1]},"backed_spies":[3,3],"backed_clean":[0,0],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{"approves":[1,1.0,1.0,[3,3]],"approves_left_out":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]]},"spies":{}}},"5":{"skill":[11.938797570546983,99.30490981099324],"curve":[[1,1798277676.77772,1012,99]],"sides":{"resistance":[1,1]},"roles":{"resistance":[1,1]},"partners":{"3":[1,1],"4":[1,1]},"backed_spies":[3,3],"backed_clean":[0,0],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{"approves":[1,1.0,1.0,[3,3]],"approves_left_out":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]]},"spies":{}}}},"edges":{"any":[-47.74086945343478,194.22875529599136],"5":[-17.18976811337053,118.77925691049153],"any/tie_approves anyone_may_sabotage inquisitor commander":[-26.85632752175023,147.5897614065572],"5/tie_approves anyone_may_sabotage inquisitor commander":[-4.301022235530921,59.879054833301005]}}');
INSERT INTO "log" VALUES('VVTTK',1,'{"at":1798277975.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"1f3f0371790b9995f3101de44d4eb14a","face":18},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',2,'{"at":1798277975.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"3cc09fb7c0b6b20f0445231ac7e50b88","face":1},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',3,'{"at":1798277975.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"0680370cbdc702a3bcde4caf8f5ff633","face":7},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',4,'{"at":1798277975.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"1a5bb4b118af6add6e8e86b392ce9291","face":8},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',5,'{"at":1798277975.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"d67e045b2b6c52ffcb276a36f7c4a216","face":6},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',6,'{"at":1798277975.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',7,'{"at":1798277975.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"75d5543e2d1941ba0769fd983c1540fe","face":5},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',8,'{"at":1798277975.0,"events":[{"type":"Relabelled","person":6,"name":"Filip","face":0}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',9,'{"at":1798277975.0,"events":[{"type":"Left","person":6,"removed":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',10,'{"at":1798277975.0,"events":[{"type":"Arranged","order":[1,2,3,4,5]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',11,'{"at":1798277975.0,"events":[{"type":"Offered","offer":{"player":4,"key":"df981627a280e9420582cd08d14edbe8","expires":1798278275.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',12,'{"at":1798277975.0,"events":[{"type":"Rekeyed","person":4,"key":"d4b3806ae31969fb912e4bf77f34b599","reclaimed":false,"keeps_onlookers":true},{"type":"Said","line":{"at":1798277975.0,"name":"Dana","notice":"moved"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',13,'{"at":1798277975.0,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"a1a303e7deb641645a7d5caa120539a4","wait_ends":1798277995.0,"expires":1798278095.0,"agreed":[],"refused":[],"absent":[]}},{"type":"Said","line":{"at":1798277975.0,"name":"Eliška","notice":"claimed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',14,'{"at":1798277985.0,"events":[{"type":"ClaimRecounted","claim":7,"absent":["0680370cbdc702a3bcde4caf8f5ff633","3cc09fb7c0b6b20f0445231ac7e50b88","d4b3806ae31969fb912e4bf77f34b599"]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',15,'{"at":1798277985.0,"events":[{"type":"ClaimAnswered","claim":7,"key":"1f3f0371790b9995f3101de44d4eb14a","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',16,'{"at":1798277985.0,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798277985.0,"name":"Eliška","notice":"claim_vetoed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',17,'{"at":1798277985.0,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798277985.0,"name":"Dana","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',18,'{"at":1798277985.0,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798277985.0,"name":"Ada","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',19,'{"at":1798277985.0,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"1f3f0371790b9995f3101de44d4eb14a","face":18},{"id":2,"name":"Bořek","key":"3cc09fb7c0b6b20f0445231ac7e50b88","face":1},{"id":3,"name":"Cyril","key":"0680370cbdc702a3bcde4caf8f5ff633","face":7},{"id":4,"name":"Dana","key":"d4b3806ae31969fb912e4bf77f34b599","face":8},{"id":5,"name":"Eliška","key":"d67e045b2b6c52ffcb276a36f7c4a216","face":6}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798277975.0,"name":"Dana","notice":"moved"},{"at":1798277975.0,"name":"Eliška","notice":"claimed"},{"at":1798277985.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798277985.0,"name":"Dana","notice":"new_host"},{"at":1798277985.0,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"eTHmDn2NJUU8WlTQOsTMPw","deal":{"roles":["spy","spy","commander","resistance","resistance"],"first_leader":0,"assassin":0,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277985.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',20,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',21,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',22,'{"at":1798277985.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',23,'{"at":1798277985.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',24,'{"at":1798277985.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',25,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',26,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',27,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',28,'{"at":1798277985.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',29,'{"at":1798277985.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',30,'{"at":1798277985.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',31,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',32,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',33,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',34,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',35,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',36,'{"at":1798277985.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',37,'{"at":1798277985.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',38,'{"at":1798277985.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',39,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',40,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',41,'{"at":1798277985.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',42,'{"at":1798277985.0,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',43,'{"at":1798277985.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',44,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',45,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',46,'{"at":1798277985.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',47,'{"at":1798277985.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',48,'{"at":1798277985.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',49,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',50,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',51,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"shoot","target":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',52,'{"at":1798277985.0,"events":[{"type":"BackToLobby"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',53,'{"at":1798277985.0,"events":[{"type":"JoinedClub","club":"_1jiAdUHaMuxcxbojDIz3w"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',54,'{"at":1798277985.0,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple","face":0},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',55,'{"at":1798277985.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',56,'{"at":1798277985.0,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"1f3f0371790b9995f3101de44d4eb14a","games":1,"face":18},{"id":2,"name":"Bořek","key":"3cc09fb7c0b6b20f0445231ac7e50b88","games":1,"face":1},{"id":3,"name":"Cyril","key":"0680370cbdc702a3bcde4caf8f5ff633","wins":1,"games":1,"face":7},{"id":4,"name":"Dana","key":"d4b3806ae31969fb912e4bf77f34b599","wins":1,"games":1,"face":8},{"id":5,"name":"Eliška","key":"d67e045b2b6c52ffcb276a36f7c4a216","wins":1,"games":1,"face":6},{"id":8,"name":"Atlas","bot":"simple","face":0}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"spy\",\"spy\",\"commander\",\"resistance\",\"resistance\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":0,\"target\":1,\"winner\":\"resistance\"}","last_game_id":"eTHmDn2NJUU8WlTQOsTMPw","chat":[{"at":1798277975.0,"name":"Dana","notice":"moved"},{"at":1798277975.0,"name":"Eliška","notice":"claimed"},{"at":1798277985.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798277985.0,"name":"Dana","notice":"new_host"},{"at":1798277985.0,"name":"Ada","notice":"new_host"},{"at":1798277985.0,"name":"Ada","notice":"game_begins","number":1}],"claims":[],"offers":[],"last_outcome":{"winner":"resistance","reason":"shot_missed"},"games_begun":1,"departed":[],"removed":[],"club":"_1jiAdUHaMuxcxbojDIz3w","played":[["eTHmDn2NJUU8WlTQOsTMPw",1,1798277985.0,{"winner":"resistance","reason":"shot_missed"},[3,4,5],[1,2]]],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"3Z2tsiTTUcpIRVI0erNvJg","deal":{"roles":["resistance","commander","spy","resistance","spy","resistance"],"first_leader":0,"assassin":2,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277985.0,"name":"Ada","notice":"game_begins","number":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',57,'{"at":1798277985.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',58,'{"at":1798277985.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',59,'{"at":1798277985.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',60,'{"at":1798277985.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',61,'{"at":1798277985.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',62,'{"at":1798277985.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',63,'{"at":1798277985.0,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798277985.0,"name":"Ada","notice":"paused"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',64,'{"at":1798277985.0,"events":[{"type":"StandIn","person":2,"playing":true,"wait":0},{"type":"Said","line":{"at":1798277985.0,"name":"Bořek","notice":"stand_in","about":"Bořek"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',65,'{"at":1798277985.0,"events":[{"type":"StandIn","person":2,"playing":false,"wait":0},{"type":"Said","line":{"at":1798277985.0,"name":"Bořek","notice":"back"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',66,'{"at":1798277985.0,"events":[{"type":"AbandonVoted","key":"0680370cbdc702a3bcde4caf8f5ff633","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',67,'{"at":1798278045.0,"events":[{"type":"AbandonLapsed"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',68,'{"at":1798278045.0,"events":[{"type":"Said","line":{"at":1798278045.0,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}],"downtime":0.0}','3b43aa665c3c74caa328ff99ce37adf3');
INSERT INTO "log" VALUES('VVTTK',69,'{"at":1798278045.0,"events":[{"type":"Said","line":{"at":1798278045.0,"name":"Ada","notice":"asks","about":"Atlas"},"cues":[{"seat":5,"occasion":"who","to":0}]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',70,'{"at":1798278045.0,"events":[{"type":"BotsSpoke","lines":[{"at":1798278045.0,"name":"Atlas","remark":{"code":"suspect_nobody","seats":[],"numbers":[],"take":1},"seat":5}],"cues":[]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',71,'{"at":1798278045.0,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',72,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',73,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VVTTK',74,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',1,'{"at":1798278045.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"d2e9d1b24f97759e115f0b361c936411","face":5},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',2,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"aee2cfe62e944081d482481b995eef90","face":4},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',3,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"7db5b7d90f9864dcf313a0bff23d582d","face":8},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',4,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"6addb44724f4f2e57330cb0ef4bd9221","face":16},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',5,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"8e4be033197ab6f17f3bdbdc3ea835f7","face":12},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',6,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"f5fa5677ac88da04c6bb44ec5ddbc9a3","face":19},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',7,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":7,"name":"Gita","key":"2295352cc6263186b0b67e2483e8ef41","face":2},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',8,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":8,"name":"Hugo","key":"3194bca2ed51743e5ff759cfe6eaa5f2","face":14},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',9,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":9,"name":"Ivana","key":"f303f4ae66e089ae519e4a4097f51675","face":3},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',10,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":10,"name":"Jana","key":"ccc08230f64f396fe975af30718bf9a7","face":10},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',11,'{"at":1798278045.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',12,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":11,"name":"Karel","key":"1d115710c4248ed421de11aacac20c43","face":6},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',13,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":12,"name":"Lída","key":"fdc8fc9d4e55732ce7f962763be551b4","face":1},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',14,'{"at":1798278045.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":1,"name":"Ada","key":"d2e9d1b24f97759e115f0b361c936411","face":5},{"id":2,"name":"Bořek","key":"aee2cfe62e944081d482481b995eef90","face":4},{"id":3,"name":"Cyril","key":"7db5b7d90f9864dcf313a0bff23d582d","face":8},{"id":4,"name":"Dana","key":"6addb44724f4f2e57330cb0ef4bd9221","face":16},{"id":5,"name":"Eliška","key":"8e4be033197ab6f17f3bdbdc3ea835f7","face":12},{"id":6,"name":"Filip","key":"f5fa5677ac88da04c6bb44ec5ddbc9a3","face":19},{"id":7,"name":"Gita","key":"2295352cc6263186b0b67e2483e8ef41","face":2},{"id":8,"name":"Hugo","key":"3194bca2ed51743e5ff759cfe6eaa5f2","face":14},{"id":9,"name":"Ivana","key":"f303f4ae66e089ae519e4a4097f51675","face":3},{"id":10,"name":"Jana","key":"ccc08230f64f396fe975af30718bf9a7","face":10}],"onlookers":[{"id":11,"name":"Karel","key":"1d115710c4248ed421de11aacac20c43","face":6},{"id":12,"name":"Lída","key":"fdc8fc9d4e55732ce7f962763be551b4","face":1}],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"zo7tf5RajKSpTwmBq1jEHg","deal":{"roles":["resistance","spy","resistance","spy","resistance","spy","resistance","resistance","resistance","spy"],"first_leader":0,"assassin":null,"decks":[]},"side":null},{"type":"Said","line":{"at":1798278045.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',15,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',16,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',17,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',18,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',19,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',20,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',21,'{"at":1798278045.0,"events":[{"type":"Moved","seat":6,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',22,'{"at":1798278045.0,"events":[{"type":"Moved","seat":7,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',23,'{"at":1798278045.0,"events":[{"type":"Moved","seat":8,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',24,'{"at":1798278045.0,"events":[{"type":"Moved","seat":9,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',25,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1,2,3],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',26,'{"at":1798278045.0,"events":[{"type":"HandsShown","hands":{"approve":[0],"reject":[1,2,3,4,5,6,7,8,9],"by":1,"counts_at":1798278049.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',27,'{"at":1798278045.0,"events":[{"type":"Excused","person":2,"watching":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',28,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',29,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',30,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',31,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',32,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',33,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',34,'{"at":1798278045.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',35,'{"at":1798278045.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',36,'{"at":1798278045.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',37,'{"at":1798278045.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',38,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',39,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',40,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',41,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',42,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"answer","seats":[1]}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',43,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',44,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',45,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',46,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',47,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',48,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',49,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',50,'{"at":1798278045.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',51,'{"at":1798278045.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',52,'{"at":1798278045.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',53,'{"at":1798278045.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',54,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',55,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',56,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',57,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',58,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',59,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',60,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',61,'{"at":1798278045.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',62,'{"at":1798278045.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',63,'{"at":1798278045.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',64,'{"at":1798278045.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',65,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',66,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',67,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',68,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',69,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',70,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',71,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',72,'{"at":1798278045.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',73,'{"at":1798278045.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',74,'{"at":1798278045.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',75,'{"at":1798278045.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',76,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',77,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',78,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',79,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',80,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',81,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',82,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',83,'{"at":1798278045.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',84,'{"at":1798278045.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',85,'{"at":1798278045.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',86,'{"at":1798278045.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',87,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',88,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',89,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',90,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',91,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',92,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',93,'{"at":1798278045.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',94,'{"at":1798278045.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',95,'{"at":1798278045.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',96,'{"at":1798278045.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',97,'{"at":1798278045.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VDTVD',98,'{"at":1798278045.0,"events":[{"type":"Said","line":{"at":1798278045.0,"name":"","notice":"split","about":"ZKVDD"}},{"type":"BackToLobby"},{"type":"Swapped","player":10,"waiting":12},{"type":"Parted","code":"ZKVDD","people":[3,5,9,11,12]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('ZKVDD',1,'{"at":1798278045.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":3,"name":"Cyril","key":"7db5b7d90f9864dcf313a0bff23d582d","games":1,"face":8},{"id":5,"name":"Eliška","key":"8e4be033197ab6f17f3bdbdc3ea835f7","games":1,"face":12},{"id":9,"name":"Ivana","key":"f303f4ae66e089ae519e4a4097f51675","games":1,"face":3},{"id":12,"name":"Lída","key":"fdc8fc9d4e55732ce7f962763be551b4","face":1},{"id":11,"name":"Karel","key":"1d115710c4248ed421de11aacac20c43","face":6}],"onlookers":[],"host":3,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":17,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"trapper\":true},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\",\"Filip\",\"Gita\",\"Hugo\",\"Ivana\",\"Jana\"],\"roles\":[\"resistance\",\"spy\",\"resistance\",\"spy\",\"resistance\",\"spy\",\"resistance\",\"resistance\",\"resistance\",\"spy\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1,2,3],\"approve\":[0,1,2,3,4,5,6,7,8,9],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":2,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":3,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":4,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":5,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]}],\"winner\":\"spies\",\"events\":[{\"kind\":\"trap\",\"after\":1,\"actor\":0,\"seats\":[1]}]}","last_game_id":"zo7tf5RajKSpTwmBq1jEHg","chat":[{"at":1798278045.0,"name":"","notice":"split_from","about":"VDTVD"}],"claims":[],"offers":[],"last_outcome":{"winner":"spies","reason":"five_rejections"},"games_begun":1,"departed":[{"id":1,"name":"Ada","key":"d2e9d1b24f97759e115f0b361c936411","games":1,"face":5},{"id":4,"name":"Dana","key":"6addb44724f4f2e57330cb0ef4bd9221","wins":1,"games":1,"face":16},{"id":6,"name":"Filip","key":"f5fa5677ac88da04c6bb44ec5ddbc9a3","wins":1,"games":1,"face":19},{"id":7,"name":"Gita","key":"2295352cc6263186b0b67e2483e8ef41","games":1,"face":2},{"id":8,"name":"Hugo","key":"3194bca2ed51743e5ff759cfe6eaa5f2","games":1,"face":14},{"id":2,"name":"Bořek","key":"aee2cfe62e944081d482481b995eef90","wins":1,"games":1,"face":4,"watching":true},{"id":10,"name":"Jana","key":"ccc08230f64f396fe975af30718bf9a7","wins":1,"games":1,"face":10}],"removed":[],"club":null,"played":[["zo7tf5RajKSpTwmBq1jEHg",1,1798278045.0,{"winner":"spies","reason":"five_rejections"},[1,3,5,7,8,9],[2,4,6,10]]],"rested":[11,12],"partings":[{"code":"VDTVD","people":[],"games_begun":1}],"key_scope":"VDTVD"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',1,'{"at":1798278045.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":true,"trapper":false,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"ad3b67e935d43c8806af613993a72099","face":12},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',2,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"1303efa651e12e81d34d42883b46fa3d","face":3},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',3,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"775db4dfc8abbb4e0af493966638c0db","face":7},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',4,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"b87d2793c3c1fc4218323af266744741","face":6},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',5,'{"at":1798278045.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"61f5a8bcfc95721c47a66f91b611d7d7","face":16},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',6,'{"at":1798278045.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":true,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',7,'{"at":1798278045.0,"events":[{"type":"Snapshot","next_id":6,"players":[{"id":1,"name":"Ada","key":"ad3b67e935d43c8806af613993a72099","face":12},{"id":2,"name":"Bořek","key":"1303efa651e12e81d34d42883b46fa3d","face":3},{"id":3,"name":"Cyril","key":"775db4dfc8abbb4e0af493966638c0db","face":7},{"id":4,"name":"Dana","key":"b87d2793c3c1fc4218323af266744741","face":6},{"id":5,"name":"Eliška","key":"61f5a8bcfc95721c47a66f91b611d7d7","face":16}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":true,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"tYc0rPXM5HYteu2UH7tl2Q","deal":{"roles":["spy","spy","resistance","resistance","resistance"],"first_leader":0,"assassin":null,"decks":[["plot_cards",["no_confidence","strong_leader","strong_leader","close_eye","close_eye","opinion_maker","take_responsibility"]]]},"side":null},{"type":"Said","line":{"at":1798278045.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',8,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',9,'{"at":1798278045.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',10,'{"at":1798278045.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',11,'{"at":1798278045.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',12,'{"at":1798278045.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',13,'{"at":1798278045.0,"events":[{"type":"Moved","seat":0,"move":{"type":"answer","seats":[1]}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('RDKTD',14,'{"at":1798278045.0,"events":[{"type":"SetToPass","card":{"kind":"no_confidence","seat":1},"passing":true}],"downtime":0.0}',NULL);
