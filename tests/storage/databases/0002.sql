-- Table KWHQP, where the made-up token sESED2Yc3B-meTDfLAEEtQ has the role spy
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE games (
	id VARCHAR NOT NULL,
	body TEXT NOT NULL,
	finished_at DOUBLE NOT NULL,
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
	PRIMARY KEY (code)
);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE UNIQUE INDEX ix_log_command ON log (code, command_key);
CREATE INDEX ix_presence_server ON presence (server);
INSERT INTO "alembic_version" VALUES('0002');
INSERT INTO "games" VALUES('6PBy1Za78Qv1Qd6v6xgC9A','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["spy","resistance","spy","resistance","commander"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":0,"target":1,"winner":"resistance"},"bots":[null,null,null,null,null],"faces":[17,19,3,16,5],"code":"KWHQP"}',1.79822711610236358643e+09);
INSERT INTO "heartbeat" VALUES(1.79822711556454920773e+09,0.0,0.0);
INSERT INTO "tables" VALUES('KWHQP',73,55,NULL,3157914407747231125,1.79822711637692284579e+09);
INSERT INTO "log" VALUES('KWHQP',1,'{"at":1798227115.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[]},{"type":"Joined","person":{"id":1,"name":"Ada","key":"ddff1ba39737dd8b280854a1f9af7934","face":17},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',2,'{"at":1798227115.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"5873eda3a9628b2584e9ec100f101216","face":19},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',3,'{"at":1798227115.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"3c50969cb7d41a03d6e90c7ffdda968a","face":3},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',4,'{"at":1798227115.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"9d6034f7136d6cfff919f0761449c247","face":16},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',5,'{"at":1798227115.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"07c8b0fc4f229ccdc74959d17f25e3ec","face":5},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',6,'{"at":1798227115.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',7,'{"at":1798227115.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"14c8e45b9ab3af47f80d04233cdfc83c","face":15},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',8,'{"at":1798227115.0,"events":[{"type":"Relabelled","person":6,"name":"Filip","face":0}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',9,'{"at":1798227115.0,"events":[{"type":"Left","person":6,"removed":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',10,'{"at":1798227115.0,"events":[{"type":"Arranged","order":[1,2,3,4,5]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',11,'{"at":1798227115.0,"events":[{"type":"Offered","offer":{"player":4,"key":"c9e18e828a9a6a48b94b25b79bf09e14","expires":1798227415.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',12,'{"at":1798227115.0,"events":[{"type":"Rekeyed","person":4,"key":"b3e52916e604f22204dee50a1d787ac8","reclaimed":false,"keeps_onlookers":true},{"type":"Said","line":{"at":1798227115.0,"name":"Dana","notice":"moved"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',13,'{"at":1798227115.0,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"a2c69a585fb3f6e2f855268821942827","wait_ends":1798227135.0,"expires":1798227235.0,"agreed":[],"refused":[],"absent":[]}},{"type":"Said","line":{"at":1798227115.0,"name":"Eliška","notice":"claimed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',14,'{"at":1798227125.0,"events":[{"type":"ClaimRecounted","claim":7,"absent":["3c50969cb7d41a03d6e90c7ffdda968a","5873eda3a9628b2584e9ec100f101216","b3e52916e604f22204dee50a1d787ac8"]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',15,'{"at":1798227125.0,"events":[{"type":"ClaimAnswered","claim":7,"key":"ddff1ba39737dd8b280854a1f9af7934","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',16,'{"at":1798227125.0,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798227125.0,"name":"Eliška","notice":"claim_vetoed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',17,'{"at":1798227125.0,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798227125.0,"name":"Dana","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',18,'{"at":1798227125.0,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798227125.0,"name":"Ada","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',19,'{"at":1798227125.0,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"ddff1ba39737dd8b280854a1f9af7934","face":17},{"id":2,"name":"Bořek","key":"5873eda3a9628b2584e9ec100f101216","face":19},{"id":3,"name":"Cyril","key":"3c50969cb7d41a03d6e90c7ffdda968a","face":3},{"id":4,"name":"Dana","key":"b3e52916e604f22204dee50a1d787ac8","face":16},{"id":5,"name":"Eliška","key":"07c8b0fc4f229ccdc74959d17f25e3ec","face":5}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798227115.0,"name":"Dana","notice":"moved"},{"at":1798227115.0,"name":"Eliška","notice":"claimed"},{"at":1798227125.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798227125.0,"name":"Dana","notice":"new_host"},{"at":1798227125.0,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[]},{"type":"Started","game_id":"6PBy1Za78Qv1Qd6v6xgC9A","deal":{"roles":["spy","resistance","spy","resistance","commander"],"first_leader":0,"assassin":0},"side":null},{"type":"Said","line":{"at":1798227125.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',20,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',21,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',22,'{"at":1798227125.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',23,'{"at":1798227125.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',24,'{"at":1798227125.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',25,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',26,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',27,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',28,'{"at":1798227125.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',29,'{"at":1798227125.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',30,'{"at":1798227125.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',31,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',32,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',33,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',34,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',35,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',36,'{"at":1798227125.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',37,'{"at":1798227125.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',38,'{"at":1798227125.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',39,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',40,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',41,'{"at":1798227125.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',42,'{"at":1798227125.0,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',43,'{"at":1798227125.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',44,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',45,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',46,'{"at":1798227125.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',47,'{"at":1798227125.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',48,'{"at":1798227125.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',49,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',50,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',51,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"shoot","target":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',52,'{"at":1798227125.0,"events":[{"type":"BackToLobby"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',53,'{"at":1798227125.0,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple","face":4},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',54,'{"at":1798227125.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',55,'{"at":1798227125.0,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"ddff1ba39737dd8b280854a1f9af7934","games":1,"face":17},{"id":2,"name":"Bořek","key":"5873eda3a9628b2584e9ec100f101216","wins":1,"games":1,"face":19},{"id":3,"name":"Cyril","key":"3c50969cb7d41a03d6e90c7ffdda968a","games":1,"face":3},{"id":4,"name":"Dana","key":"b3e52916e604f22204dee50a1d787ac8","wins":1,"games":1,"face":16},{"id":5,"name":"Eliška","key":"07c8b0fc4f229ccdc74959d17f25e3ec","wins":1,"games":1,"face":5},{"id":8,"name":"Atlas","bot":"simple","face":4}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"spy\",\"resistance\",\"spy\",\"resistance\",\"commander\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":0,\"target\":1,\"winner\":\"resistance\"}","last_game_id":"6PBy1Za78Qv1Qd6v6xgC9A","chat":[{"at":1798227115.0,"name":"Dana","notice":"moved"},{"at":1798227115.0,"name":"Eliška","notice":"claimed"},{"at":1798227125.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798227125.0,"name":"Dana","notice":"new_host"},{"at":1798227125.0,"name":"Ada","notice":"new_host"},{"at":1798227125.0,"name":"Ada","notice":"game_begins","number":1}],"claims":[],"offers":[],"last_outcome":{"winner":"resistance","reason":"shot_missed"},"games_begun":1,"departed":[],"removed":[]},{"type":"Started","game_id":"im6OppVIFXA6VP7XU1p4lw","deal":{"roles":["spy","resistance","commander","resistance","spy","resistance"],"first_leader":0,"assassin":0},"side":null},{"type":"Said","line":{"at":1798227125.0,"name":"Ada","notice":"game_begins","number":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',56,'{"at":1798227125.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',57,'{"at":1798227125.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',58,'{"at":1798227125.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',59,'{"at":1798227125.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',60,'{"at":1798227125.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',61,'{"at":1798227125.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',62,'{"at":1798227125.0,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798227125.0,"name":"Ada","notice":"paused"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',63,'{"at":1798227125.0,"events":[{"type":"StandIn","person":2,"playing":true,"wait":0},{"type":"Said","line":{"at":1798227125.0,"name":"Bořek","notice":"stand_in","about":"Bořek"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',64,'{"at":1798227125.0,"events":[{"type":"StandIn","person":2,"playing":false,"wait":0},{"type":"Said","line":{"at":1798227125.0,"name":"Bořek","notice":"back"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',65,'{"at":1798227125.0,"events":[{"type":"AbandonVoted","key":"3c50969cb7d41a03d6e90c7ffdda968a","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',66,'{"at":1798227185.0,"events":[{"type":"AbandonLapsed"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',67,'{"at":1798227185.0,"events":[{"type":"Said","line":{"at":1798227185.0,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}],"downtime":0.0}','bc38b4f079d86a8b2f9be57e4396becd');
INSERT INTO "log" VALUES('KWHQP',68,'{"at":1798227185.0,"events":[{"type":"Said","line":{"at":1798227185.0,"name":"Ada","notice":"asks","about":"Atlas"}},{"type":"Asked","seat":5}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',69,'{"at":1798227185.0,"events":[{"type":"BotsSpoke","lines":[{"at":1798227185.0,"name":"Atlas","remark":{"code":"suspect_too_early","seats":[],"numbers":[]}}]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',70,'{"at":1798227185.0,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',71,'{"at":1798227185.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',72,'{"at":1798227185.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('KWHQP',73,'{"at":1798227185.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
