-- Table GPSZZ, where the made-up token EQhHiv-Wiz32_-bbcaN8HA has the role resistance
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
INSERT INTO "alembic_version" VALUES('0001');
INSERT INTO "games" VALUES('m0C2SbiBISDm75CCowrgLw','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["resistance","resistance","spy","spy","commander"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":2,"target":0,"winner":"resistance"},"bots":[null,null,null,null,null]}',1.7981683471906840801e+09);
INSERT INTO "tables" VALUES('GPSZZ',70,53,NULL,2642367287596018568,1.79816834784605550767e+09);
INSERT INTO "log" VALUES('GPSZZ',1,'{"at":1798168345.8255088,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[]},{"type":"Joined","person":{"id":1,"name":"Ada","key":"3d12382a25794b3f97c19fe6b47b7eff"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',2,'{"at":1798168345.866143,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"f3bd51ff9e7244e1424c0a3157a174af"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',3,'{"at":1798168345.8838794,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"bf00fe35fd00713d46fd0459dc7116ca"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',4,'{"at":1798168345.9057815,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"302c6d76a2307d145c83d5af82b111ec"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',5,'{"at":1798168345.9300504,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"11b7d1c25546016da8478637c9b6ef9c"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',6,'{"at":1798168345.963029,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',7,'{"at":1798168345.9857786,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"dd0e66ad6c62eaac6f1ab26b5816d54e"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',8,'{"at":1798168346.0097518,"events":[{"type":"Left","person":6}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',9,'{"at":1798168346.0619185,"events":[{"type":"Arranged","order":[1,2,3,4,5]}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',10,'{"at":1798168346.091874,"events":[{"type":"Offered","offer":{"player":4,"key":"4a4a44a670d47a88e9ff74c5ae081c21","expires":1798168646.091874}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',11,'{"at":1798168346.109817,"events":[{"type":"Rekeyed","person":4,"key":"90146cc142a699786089fb158992f448","reclaimed":false},{"type":"Said","line":{"at":1798168346.109817,"name":"Dana","notice":"moved"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',12,'{"at":1798168346.1257544,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"8bab33c9f552d653131a050414f35bfa","wait_ends":1798168366.1257544,"expires":1798168466.1257544,"agreed":[],"refused":[]}},{"type":"Said","line":{"at":1798168346.1257544,"name":"Eliška","notice":"claimed"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',13,'{"at":1798168346.161852,"events":[{"type":"ClaimAnswered","claim":7,"key":"3d12382a25794b3f97c19fe6b47b7eff","agree":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',14,'{"at":1798168346.1775613,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798168346.1775613,"name":"Eliška","notice":"claim_vetoed"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',15,'{"at":1798168346.1903234,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798168346.1903234,"name":"Dana","notice":"new_host"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',16,'{"at":1798168346.2175734,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798168346.2175734,"name":"Ada","notice":"new_host"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',17,'{"at":1798168346.2401192,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"3d12382a25794b3f97c19fe6b47b7eff"},{"id":2,"name":"Bořek","key":"f3bd51ff9e7244e1424c0a3157a174af"},{"id":3,"name":"Cyril","key":"bf00fe35fd00713d46fd0459dc7116ca"},{"id":4,"name":"Dana","key":"90146cc142a699786089fb158992f448"},{"id":5,"name":"Eliška","key":"11b7d1c25546016da8478637c9b6ef9c"}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798168346.109817,"name":"Dana","notice":"moved"},{"at":1798168346.1257544,"name":"Eliška","notice":"claimed"},{"at":1798168346.1775613,"name":"Eliška","notice":"claim_vetoed"},{"at":1798168346.1903234,"name":"Dana","notice":"new_host"},{"at":1798168346.2175734,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[]},{"type":"Started","game_id":"m0C2SbiBISDm75CCowrgLw","deal":{"roles":["resistance","resistance","spy","spy","commander"],"first_leader":0,"assassin":2}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',18,'{"at":1798168346.273857,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',19,'{"at":1798168346.2894824,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',20,'{"at":1798168346.313593,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',21,'{"at":1798168346.3295681,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',22,'{"at":1798168346.3476279,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',23,'{"at":1798168346.3819957,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',24,'{"at":1798168346.4100094,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',25,'{"at":1798168346.4275792,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',26,'{"at":1798168346.445482,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',27,'{"at":1798168346.4656293,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',28,'{"at":1798168346.4816387,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',29,'{"at":1798168346.5180125,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',30,'{"at":1798168346.5397255,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',31,'{"at":1798168346.5862525,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',32,'{"at":1798168346.625786,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',33,'{"at":1798168346.648486,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',34,'{"at":1798168346.6814742,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',35,'{"at":1798168346.7254586,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',36,'{"at":1798168346.7500405,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',37,'{"at":1798168346.797384,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',38,'{"at":1798168346.8285685,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',39,'{"at":1798168346.861641,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',40,'{"at":1798168346.9100032,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',41,'{"at":1798168346.9577138,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',42,'{"at":1798168346.9939876,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',43,'{"at":1798168347.0218117,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',44,'{"at":1798168347.0424752,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',45,'{"at":1798168347.0580785,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',46,'{"at":1798168347.0784762,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',47,'{"at":1798168347.1187563,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',48,'{"at":1798168347.144783,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',49,'{"at":1798168347.18989,"events":[{"type":"Moved","seat":2,"move":{"type":"shoot","target":0}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',50,'{"at":1798168347.2112622,"events":[{"type":"BackToLobby"}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',51,'{"at":1798168347.2366323,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',52,'{"at":1798168347.254067,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',53,'{"at":1798168347.2673466,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"3d12382a25794b3f97c19fe6b47b7eff","wins":1,"games":1},{"id":2,"name":"Bořek","key":"f3bd51ff9e7244e1424c0a3157a174af","wins":1,"games":1},{"id":3,"name":"Cyril","key":"bf00fe35fd00713d46fd0459dc7116ca","games":1},{"id":4,"name":"Dana","key":"90146cc142a699786089fb158992f448","games":1},{"id":5,"name":"Eliška","key":"11b7d1c25546016da8478637c9b6ef9c","wins":1,"games":1},{"id":8,"name":"Atlas","bot":"simple"}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"resistance\",\"resistance\",\"spy\",\"spy\",\"commander\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":2,\"target\":0,\"winner\":\"resistance\"}","last_game_id":"m0C2SbiBISDm75CCowrgLw","chat":[{"at":1798168346.109817,"name":"Dana","notice":"moved"},{"at":1798168346.1257544,"name":"Eliška","notice":"claimed"},{"at":1798168346.1775613,"name":"Eliška","notice":"claim_vetoed"},{"at":1798168346.1903234,"name":"Dana","notice":"new_host"},{"at":1798168346.2175734,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[]},{"type":"Started","game_id":"tsQKaUfvl0gFhuxeXk_zaw","deal":{"roles":["resistance","spy","spy","resistance","resistance","commander"],"first_leader":0,"assassin":1}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',54,'{"at":1798168347.2785056,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',55,'{"at":1798168347.293838,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',56,'{"at":1798168347.3172634,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',57,'{"at":1798168347.3481405,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',58,'{"at":1798168347.371427,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',59,'{"at":1798168347.3971803,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',60,'{"at":1798168347.4417543,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798168347.4417543,"name":"Ada","notice":"paused"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',61,'{"at":1798168347.4859605,"events":[{"type":"StandIn","person":2,"playing":true},{"type":"Said","line":{"at":1798168347.4859605,"name":"Bořek","notice":"stand_in","about":"Bořek"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',62,'{"at":1798168347.5104854,"events":[{"type":"StandIn","person":2,"playing":false},{"type":"Said","line":{"at":1798168347.5104854,"name":"Bořek","notice":"back"}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',63,'{"at":1798168347.5399952,"events":[{"type":"AbandonVoted","key":"bf00fe35fd00713d46fd0459dc7116ca","agree":true}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',64,'{"at":1798168347.575666,"events":[{"type":"Said","line":{"at":1798168347.575666,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}]}','acfab975e57f19c03dd1538bf0ca082d');
INSERT INTO "log" VALUES('GPSZZ',65,'{"at":1798168347.6221879,"events":[{"type":"Said","line":{"at":1798168347.6221879,"name":"Ada","notice":"asks","about":"Atlas"}},{"type":"Asked","seat":5}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',66,'{"at":1798168347.6678224,"events":[{"type":"BotsSpoke","lines":[{"at":1798168347.6678224,"name":"Atlas","remark":{"code":"suspect_too_early","seats":[],"numbers":[]}}]}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',67,'{"at":1798168347.7302005,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',68,'{"at":1798168347.773192,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',69,'{"at":1798168347.8152645,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('GPSZZ',70,'{"at":1798168347.8454804,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}]}',NULL);
