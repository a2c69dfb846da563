-- Table CZNSM, where the made-up token GW35JDbr7GtA1_GyY0dJFw has the role resistance
-- Its club has the made-up code lmbWMYYi8rAprJxF-fiGvg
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
CREATE INDEX ix_tables_club ON tables (club);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_games_awaited_by ON games (awaited_by);
CREATE UNIQUE INDEX ix_clubs_link_key ON clubs (link_key);
CREATE INDEX ix_presence_server ON presence (server);
CREATE UNIQUE INDEX ix_log_command ON log (code, command_key);
CREATE UNIQUE INDEX ix_club_games_order ON club_games (club, position);
INSERT INTO "alembic_version" VALUES('0003');
INSERT INTO "clubs" VALUES('HHHDZWeZ4P2zqOooCk-LLQ','209350b8620cd6a6f6a457ace6c12373',4,'{"id":"HHHDZWeZ4P2zqOooCk-LLQ","name":"Úterý","link_key":"209350b8620cd6a6f6a457ace6c12373","organiser_key":"c8fd7407bdc3066fbc310e99d353d1f3","version":3,"members":[{"id":1,"name":"Ada","face":12,"aliases":[]},{"id":2,"name":"Bořek","face":17,"aliases":[]},{"id":3,"name":"Cyril","face":18,"aliases":[]},{"id":4,"name":"Dana","face":2,"aliases":[]},{"id":5,"name":"Eliška","face":15,"aliases":[]}],"former":{},"merged":{},"on_screens":false,"next_id":6,"games":1,"standings":[{"member":2,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[1,1],"spies":[0,0]},"roles":{"resistance":[1,1]}},{"member":3,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[1,1],"spies":[0,0]},"roles":{"resistance":[1,1]}},{"member":5,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[1,1],"spies":[0,0]},"roles":{"commander":[1,1]}},{"member":1,"games":1,"wins":0,"rating":988,"doubt":99,"provisional":true,"sides":{"resistance":[0,0],"spies":[0,1]},"roles":{"spy":[0,1]}},{"member":4,"games":1,"wins":0,"rating":988,"doubt":99,"provisional":true,"sides":{"resistance":[0,0],"spies":[0,1]},"roles":{"spy":[0,1]}}],"relabel":{},"stale":false,"rated_to":1798277744586072}');
INSERT INTO "games" VALUES('N9ViDOFho2kvhpIOMq-g8w','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["spy","resistance","resistance","spy","commander"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":3,"target":0,"winner":"resistance"},"bots":[null,null,null,null,null],"faces":[12,17,18,2,15],"avalon_names":false,"code":"CZNSM"}',1.79827774458607196812e+09,NULL);
INSERT INTO "games" VALUES('ILd4xpWmFCGEX6UzSyyoEw','{"record":{"format":"resistance/1","rules":{"preset":"basic","trapper":true},"players":["Ada","Bořek","Cyril","Dana","Eliška","Filip","Gita","Hugo","Ivana","Jana"],"roles":["resistance","resistance","spy","resistance","spy","spy","resistance","resistance","spy","resistance"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1,2,3],"approve":[0,1,2,3,4,5,6,7,8,9],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":2,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":3,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":4,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":5,"mission":2,"team":[0,1,2,3,4],"approve":[]}],"winner":"spies","events":[{"kind":"trap","after":1,"actor":0,"seats":[1]}]},"bots":[null,null,null,null,null,null,null,null,null,null],"faces":[16,12,9,1,3,8,6,17,18,14],"avalon_names":false,"code":"BFJTR"}',1798277747.72671,NULL);
INSERT INTO "heartbeat" VALUES(1798278112.0,0.0,0.0);
INSERT INTO "tables" VALUES('CZNSM',74,56,NULL,1204791935306043839,1.79827774592179727552e+09,'HHHDZWeZ4P2zqOooCk-LLQ');
INSERT INTO "tables" VALUES('BFJTR',98,14,NULL,1204791935306043839,1.79827774778549432754e+09,NULL);
INSERT INTO "tables" VALUES('DMTWJ',1,1,NULL,1204791935306043839,1.79827774778558230404e+09,NULL);
INSERT INTO "club_games" VALUES('N9ViDOFho2kvhpIOMq-g8w','HHHDZWeZ4P2zqOooCk-LLQ',1798277744586072,'9ef3e80ed8c5c90aaab59b750b556c0d','5c852e88ea7dd0b2af5cf2d4a081d95a',' 1  2  3  4  5 ','{"members":[1,2,3,4,5],"bots":[null,null,null,null,null],"faces":[12,17,18,2,15],"missions":[true,true,true,null,null],"outcome":{"winner":"resistance","reason":"shot_missed"},"facts":{"setup":"tie_approves anyone_may_sabotage inquisitor commander","winner":"resistance","seats":[{"role":"spy","side":"spies","won":false,"habits":{"approves":[3,3],"approves_aboard":[3,3],"approves_opening":[1,1],"picks_self":[1,1]},"hidden":[3,3]},{"role":"resistance","side":"resistance","won":true,"habits":{"approves":[3,3],"approves_aboard":[3,3],"approves_opening":[1,1],"picks_self":[1,1]},"backed_spies":[3,3],"backed_clean":[0,0]},{"role":"resistance","side":"resistance","won":true,"habits":{"approves":[3,3],"approves_aboard":[1,1],"approves_left_out":[2,2],"approves_opening":[1,1],"picks_self":[0,1]},"backed_spies":[3,3],"backed_clean":[0,0]},{"role":"spy","side":"spies","won":false,"habits":{"approves":[3,3],"approves_left_out":[3,3],"approves_opening":[1,1]},"hidden":[3,3]},{"role":"commander","side":"resistance","won":true}]},"struck":false}');
INSERT INTO "club_ledgers" VALUES('HHHDZWeZ4P2zqOooCk-LLQ','{"games":1,"careers":{"1":{"skill":[-11.938797570546981,99.30490981099324],"curve":[[1,1798277744.586072,988,99]],"sides":{"spies":[0,1]},"roles":{"spy":[0,1]},"partners":{"4":[0,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[3,3],"unmasked":[0,0,0,0,0],"never_unmasked":1},"habits":{"resistance":{},"spies":{"approves":[1,1.0,1.0,[3,3]],"approves_aboard":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]],"picks_self":[1,1.0,1.0,[1,1]]}}},"2":{"skill":[11.938797570546983,99.30490981099324],"curve":[[1,1798277744.586072,1012,99]],"sides":{"resistance":[1,1]},"roles":{"resistance":[1,1]},"partners":{"3":[1,1],"5":[1,1]},"backed_spies":[3,3],"backed_clean":[0,0],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{"approves":[1,1.0,1.0,[3,3]],"approves_aboard":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]],"picks_self":[1,1.0,1.0,[1,1]]},"spies":{}}},"3":{"skill":[11.938797570546983,99.30490981099324],"curve":[[1,1798277744.586072,1012,99]],"sides":{"resistance":[1,1]},"roles":{"resistance":[1,1]},"partners":{"2":[1,1],"5":[1,1]},"backed_spies":[3,3],"backed_clean":[0,0],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{"approves":[1,1.0,1.0,[3,3]],"approves_aboard":[1,1.0,1.0,[1,1]],"approves_left_out":[1,1.0,1.0,[2,2]],"approves_opening":[1,1.0,1.0,[1,1]],"picks_self":[1,0.0,0.0,[0,1]]},"spies":{}}},"4":{"skill":[-11.938797570546981,99.30490981099324],"curve":[[1,1798277744.586072,988,99]],"sides":{"spies":[0,1]},"roles":{"spy":[0,1]},"partners":{"1":[0,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[3,3],"unmasked":[0,0,0,0,0],"never_unmasked":1},"habits":{"resistance":{},"spies":{"approves":[1,1.0,1.0,[3,3]],"approves_left_out":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]]}}},"5":{"skill":[11.938797570546983,99.30490981099324],"curve":[[1,1798277744.586072,1012,99]],"sides":{"resistance":[1,1]},"roles":{"commander":[1,1]},"partners":{"2":[1,1],"3":[1,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{},"spies":{}}}},"edges":{"any":[-47.74086945343478,194.22875529599136],"5":[-17.18976811337053,118.77925691049153],"any/tie_approves anyone_may_sabotage inquisitor commander":[-26.85632752175023,147.5897614065572],"5/tie_approves anyone_may_sabotage inquisitor commander":[-4.301022235530921,59.879054833301005]}}');
INSERT INTO "log" VALUES('CZNSM',1,'{"at":1798278042.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"751fae02377b2847dac08f3f62a492aa","face":12},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',2,'{"at":1798278042.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"8f5bc76a15d886f13637d91bff260281","face":17},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',3,'{"at":1798278042.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"2c702dd1e7e5800f70f54732e7ddb83c","face":18},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',4,'{"at":1798278042.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"637f47e3f1036e991d9953ab6b902054","face":2},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',5,'{"at":1798278042.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"76b0b2c552f04dd9a0e13f95d4f50acf","face":15},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',6,'{"at":1798278042.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',7,'{"at":1798278042.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"ecdf4e82bf72cee5758dff39df13385a","face":6},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',8,'{"at":1798278042.0,"events":[{"type":"Relabelled","person":6,"name":"Filip","face":0}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',9,'{"at":1798278042.0,"events":[{"type":"Left","person":6,"removed":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',10,'{"at":1798278042.0,"events":[{"type":"Arranged","order":[1,2,3,4,5]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',11,'{"at":1798278042.0,"events":[{"type":"Offered","offer":{"player":4,"key":"503cd93a84e28073b2e3d4a0f56404e0","expires":1798278342.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',12,'{"at":1798278042.0,"events":[{"type":"Rekeyed","person":4,"key":"82d40d7bc48a648c6df55e2164ebb711","reclaimed":false,"keeps_onlookers":true},{"type":"Said","line":{"at":1798278042.0,"name":"Dana","notice":"moved"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',13,'{"at":1798278042.0,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"6aeaac660d4fab388493ecd4721794f5","wait_ends":1798278062.0,"expires":1798278162.0,"agreed":[],"refused":[],"absent":[]}},{"type":"Said","line":{"at":1798278042.0,"name":"Eliška","notice":"claimed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',14,'{"at":1798278052.0,"events":[{"type":"ClaimRecounted","claim":7,"absent":["2c702dd1e7e5800f70f54732e7ddb83c","82d40d7bc48a648c6df55e2164ebb711","8f5bc76a15d886f13637d91bff260281"]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',15,'{"at":1798278052.0,"events":[{"type":"ClaimAnswered","claim":7,"key":"751fae02377b2847dac08f3f62a492aa","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',16,'{"at":1798278052.0,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798278052.0,"name":"Eliška","notice":"claim_vetoed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',17,'{"at":1798278052.0,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798278052.0,"name":"Dana","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',18,'{"at":1798278052.0,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798278052.0,"name":"Ada","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',19,'{"at":1798278052.0,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"751fae02377b2847dac08f3f62a492aa","face":12},{"id":2,"name":"Bořek","key":"8f5bc76a15d886f13637d91bff260281","face":17},{"id":3,"name":"Cyril","key":"2c702dd1e7e5800f70f54732e7ddb83c","face":18},{"id":4,"name":"Dana","key":"82d40d7bc48a648c6df55e2164ebb711","face":2},{"id":5,"name":"Eliška","key":"76b0b2c552f04dd9a0e13f95d4f50acf","face":15}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798278042.0,"name":"Dana","notice":"moved"},{"at":1798278042.0,"name":"Eliška","notice":"claimed"},{"at":1798278052.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798278052.0,"name":"Dana","notice":"new_host"},{"at":1798278052.0,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"N9ViDOFho2kvhpIOMq-g8w","deal":{"roles":["spy","resistance","resistance","spy","commander"],"first_leader":0,"assassin":3,"decks":[]},"side":null},{"type":"Said","line":{"at":1798278052.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',20,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',21,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',22,'{"at":1798278052.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',23,'{"at":1798278052.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',24,'{"at":1798278052.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',25,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',26,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',27,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',28,'{"at":1798278052.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',29,'{"at":1798278052.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',30,'{"at":1798278052.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',31,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',32,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',33,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',34,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',35,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',36,'{"at":1798278052.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',37,'{"at":1798278052.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',38,'{"at":1798278052.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',39,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',40,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',41,'{"at":1798278052.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',42,'{"at":1798278052.0,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',43,'{"at":1798278052.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',44,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',45,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',46,'{"at":1798278052.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',47,'{"at":1798278052.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',48,'{"at":1798278052.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',49,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',50,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',51,'{"at":1798278052.0,"events":[{"type":"Moved","seat":3,"move":{"type":"shoot","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',52,'{"at":1798278052.0,"events":[{"type":"BackToLobby"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',53,'{"at":1798278052.0,"events":[{"type":"JoinedClub","club":"HHHDZWeZ4P2zqOooCk-LLQ"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',54,'{"at":1798278052.0,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple","face":0},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',55,'{"at":1798278052.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',56,'{"at":1798278052.0,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"751fae02377b2847dac08f3f62a492aa","games":1,"face":12},{"id":2,"name":"Bořek","key":"8f5bc76a15d886f13637d91bff260281","wins":1,"games":1,"face":17},{"id":3,"name":"Cyril","key":"2c702dd1e7e5800f70f54732e7ddb83c","wins":1,"games":1,"face":18},{"id":4,"name":"Dana","key":"82d40d7bc48a648c6df55e2164ebb711","games":1,"face":2},{"id":5,"name":"Eliška","key":"76b0b2c552f04dd9a0e13f95d4f50acf","wins":1,"games":1,"face":15},{"id":8,"name":"Atlas","bot":"simple","face":0}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"spy\",\"resistance\",\"resistance\",\"spy\",\"commander\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":3,\"target\":0,\"winner\":\"resistance\"}","last_game_id":"N9ViDOFho2kvhpIOMq-g8w","chat":[{"at":1798278042.0,"name":"Dana","notice":"moved"},{"at":1798278042.0,"name":"Eliška","notice":"claimed"},{"at":1798278052.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798278052.0,"name":"Dana","notice":"new_host"},{"at":1798278052.0,"name":"Ada","notice":"new_host"},{"at":1798278052.0,"name":"Ada","notice":"game_begins","number":1}],"claims":[],"offers":[],"last_outcome":{"winner":"resistance","reason":"shot_missed"},"games_begun":1,"departed":[],"removed":[],"club":"HHHDZWeZ4P2zqOooCk-LLQ","played":[["N9ViDOFho2kvhpIOMq-g8w",1,1798278052.0,{"winner":"resistance","reason":"shot_missed"},[2,3,5],[1,4]]],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"RU0cg_TqQAkfoMs9p6DCqg","deal":{"roles":["resistance","resistance","spy","spy","commander","resistance"],"first_leader":0,"assassin":2,"decks":[]},"side":null},{"type":"Said","line":{"at":1798278052.0,"name":"Ada","notice":"game_begins","number":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',57,'{"at":1798278052.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',58,'{"at":1798278052.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',59,'{"at":1798278052.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',60,'{"at":1798278052.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',61,'{"at":1798278052.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',62,'{"at":1798278052.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',63,'{"at":1798278052.0,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798278052.0,"name":"Ada","notice":"paused"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',64,'{"at":1798278052.0,"events":[{"type":"StandIn","person":2,"playing":true,"wait":0},{"type":"Said","line":{"at":1798278052.0,"name":"Bořek","notice":"stand_in","about":"Bořek"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',65,'{"at":1798278052.0,"events":[{"type":"StandIn","person":2,"playing":false,"wait":0},{"type":"Said","line":{"at":1798278052.0,"name":"Bořek","notice":"back"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',66,'{"at":1798278052.0,"events":[{"type":"AbandonVoted","key":"2c702dd1e7e5800f70f54732e7ddb83c","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',67,'{"at":1798278112.0,"events":[{"type":"AbandonLapsed"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',68,'{"at":1798278112.0,"events":[{"type":"Said","line":{"at":1798278112.0,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}],"downtime":0.0}','369fa5a338ac6b0272925e7f521d9572');
INSERT INTO "log" VALUES('CZNSM',69,'{"at":1798278112.0,"events":[{"type":"Said","line":{"at":1798278112.0,"name":"Ada","notice":"asks","about":"Atlas"},"cues":[{"seat":5,"occasion":"who","to":0}]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',70,'{"at":1798278112.0,"events":[{"type":"BotsSpoke","lines":[{"at":1798278112.0,"name":"Atlas","remark":{"code":"suspect_nobody","seats":[],"numbers":[],"take":1},"seat":5}],"cues":[]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',71,'{"at":1798278112.0,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',72,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',73,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('CZNSM',74,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',1,'{"at":1798278112.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"6b9937e78c2c65deecd79228cd6e5b84","face":16},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',2,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"a9153a37539bc73dece122f40811ed35","face":12},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',3,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"e28bacd09caff45eadfb2b25590e87ec","face":9},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',4,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"c3c83c921beabde4f9c3b2ebb17535f7","face":1},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',5,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"9e83fa0a2e3899493e33f52539966ddc","face":3},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',6,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"a3b5169ad89b42d1f3e544507aaea484","face":8},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',7,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":7,"name":"Gita","key":"2f2eec3dc00ea092e4a99d10a17df79e","face":6},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',8,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":8,"name":"Hugo","key":"5173bc7dfa8f590f300a4d1c84cd1e3b","face":17},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',9,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":9,"name":"Ivana","key":"3d7e544710e02a663eb2b3b4f5d79ec9","face":18},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',10,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":10,"name":"Jana","key":"d86a64803d50888cf98dcf6ef5246a59","face":14},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',11,'{"at":1798278112.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',12,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":11,"name":"Karel","key":"6b5439d33121925cdfddf0f5c469efb1","face":19},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',13,'{"at":1798278112.0,"events":[{"type":"Joined","person":{"id":12,"name":"Lída","key":"2248fd09fc1d763aa4c6b33a30f3c7e0","face":7},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',14,'{"at":1798278112.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":1,"name":"Ada","key":"6b9937e78c2c65deecd79228cd6e5b84","face":16},{"id":2,"name":"Bořek","key":"a9153a37539bc73dece122f40811ed35","face":12},{"id":3,"name":"Cyril","key":"e28bacd09caff45eadfb2b25590e87ec","face":9},{"id":4,"name":"Dana","key":"c3c83c921beabde4f9c3b2ebb17535f7","face":1},{"id":5,"name":"Eliška","key":"9e83fa0a2e3899493e33f52539966ddc","face":3},{"id":6,"name":"Filip","key":"a3b5169ad89b42d1f3e544507aaea484","face":8},{"id":7,"name":"Gita","key":"2f2eec3dc00ea092e4a99d10a17df79e","face":6},{"id":8,"name":"Hugo","key":"5173bc7dfa8f590f300a4d1c84cd1e3b","face":17},{"id":9,"name":"Ivana","key":"3d7e544710e02a663eb2b3b4f5d79ec9","face":18},{"id":10,"name":"Jana","key":"d86a64803d50888cf98dcf6ef5246a59","face":14}],"onlookers":[{"id":11,"name":"Karel","key":"6b5439d33121925cdfddf0f5c469efb1","face":19},{"id":12,"name":"Lída","key":"2248fd09fc1d763aa4c6b33a30f3c7e0","face":7}],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"ILd4xpWmFCGEX6UzSyyoEw","deal":{"roles":["resistance","resistance","spy","resistance","spy","spy","resistance","resistance","spy","resistance"],"first_leader":0,"assassin":null,"decks":[]},"side":null},{"type":"Said","line":{"at":1798278112.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',15,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',16,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',17,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',18,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',19,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',20,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',21,'{"at":1798278112.0,"events":[{"type":"Moved","seat":6,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',22,'{"at":1798278112.0,"events":[{"type":"Moved","seat":7,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',23,'{"at":1798278112.0,"events":[{"type":"Moved","seat":8,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',24,'{"at":1798278112.0,"events":[{"type":"Moved","seat":9,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',25,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1,2,3],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',26,'{"at":1798278112.0,"events":[{"type":"HandsShown","hands":{"approve":[0],"reject":[1,2,3,4,5,6,7,8,9],"by":1,"counts_at":1798278116.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',27,'{"at":1798278112.0,"events":[{"type":"Excused","person":2,"watching":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',28,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',29,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',30,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',31,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',32,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',33,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',34,'{"at":1798278112.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',35,'{"at":1798278112.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',36,'{"at":1798278112.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',37,'{"at":1798278112.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',38,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',39,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',40,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',41,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',42,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"answer","seats":[1]}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',43,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',44,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',45,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',46,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',47,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',48,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',49,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',50,'{"at":1798278112.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',51,'{"at":1798278112.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',52,'{"at":1798278112.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',53,'{"at":1798278112.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',54,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',55,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',56,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',57,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',58,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',59,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',60,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',61,'{"at":1798278112.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',62,'{"at":1798278112.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',63,'{"at":1798278112.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',64,'{"at":1798278112.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',65,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',66,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',67,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',68,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',69,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',70,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',71,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',72,'{"at":1798278112.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',73,'{"at":1798278112.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',74,'{"at":1798278112.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',75,'{"at":1798278112.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',76,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',77,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',78,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',79,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',80,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',81,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',82,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',83,'{"at":1798278112.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',84,'{"at":1798278112.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',85,'{"at":1798278112.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',86,'{"at":1798278112.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',87,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',88,'{"at":1798278112.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',89,'{"at":1798278112.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',90,'{"at":1798278112.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',91,'{"at":1798278112.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',92,'{"at":1798278112.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',93,'{"at":1798278112.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',94,'{"at":1798278112.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',95,'{"at":1798278112.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',96,'{"at":1798278112.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',97,'{"at":1798278112.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('BFJTR',98,'{"at":1798278112.0,"events":[{"type":"Said","line":{"at":1798278112.0,"name":"","notice":"split","about":"DMTWJ"}},{"type":"BackToLobby"},{"type":"Swapped","player":10,"waiting":12},{"type":"Parted","code":"DMTWJ","people":[3,6,8,9,12]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('DMTWJ',1,'{"at":1798278112.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":3,"name":"Cyril","key":"e28bacd09caff45eadfb2b25590e87ec","wins":1,"games":1,"face":9},{"id":6,"name":"Filip","key":"a3b5169ad89b42d1f3e544507aaea484","wins":1,"games":1,"face":8},{"id":8,"name":"Hugo","key":"5173bc7dfa8f590f300a4d1c84cd1e3b","games":1,"face":17},{"id":9,"name":"Ivana","key":"3d7e544710e02a663eb2b3b4f5d79ec9","wins":1,"games":1,"face":18},{"id":12,"name":"Lída","key":"2248fd09fc1d763aa4c6b33a30f3c7e0","face":7}],"onlookers":[],"host":3,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":17,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"trapper\":true},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\",\"Filip\",\"Gita\",\"Hugo\",\"Ivana\",\"Jana\"],\"roles\":[\"resistance\",\"resistance\",\"spy\",\"resistance\",\"spy\",\"spy\",\"resistance\",\"resistance\",\"spy\",\"resistance\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1,2,3],\"approve\":[0,1,2,3,4,5,6,7,8,9],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":2,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":3,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":4,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":5,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]}],\"winner\":\"spies\",\"events\":[{\"kind\":\"trap\",\"after\":1,\"actor\":0,\"seats\":[1]}]}","last_game_id":"ILd4xpWmFCGEX6UzSyyoEw","chat":[{"at":1798278112.0,"name":"","notice":"split_from","about":"BFJTR"}],"claims":[],"offers":[],"last_outcome":{"winner":"spies","reason":"five_rejections"},"games_begun":1,"departed":[{"id":1,"name":"Ada","key":"6b9937e78c2c65deecd79228cd6e5b84","games":1,"face":16},{"id":4,"name":"Dana","key":"c3c83c921beabde4f9c3b2ebb17535f7","games":1,"face":1},{"id":5,"name":"Eliška","key":"9e83fa0a2e3899493e33f52539966ddc","wins":1,"games":1,"face":3},{"id":7,"name":"Gita","key":"2f2eec3dc00ea092e4a99d10a17df79e","games":1,"face":6},{"id":2,"name":"Bořek","key":"a9153a37539bc73dece122f40811ed35","games":1,"face":12,"watching":true},{"id":10,"name":"Jana","key":"d86a64803d50888cf98dcf6ef5246a59","games":1,"face":14}],"removed":[],"club":null,"played":[["ILd4xpWmFCGEX6UzSyyoEw",1,1798278112.0,{"winner":"spies","reason":"five_rejections"},[1,2,4,7,8,10],[3,5,6,9]]],"rested":[12],"partings":[{"code":"BFJTR","people":[],"games_begun":1}],"key_scope":"BFJTR"}],"downtime":0.0}',NULL);
