-- Table SWDTS, where the made-up token 8gellDBv2yQHMyiHdNMBmg has the role commander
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
INSERT INTO "games" VALUES('w5-emRTrTQ1uUKaskUMfJQ','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["resistance","commander","resistance","spy","spy"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":4,"target":0,"winner":"resistance"},"bots":[null,null,null,null,null]}',1.79817012419198632238e+09);
INSERT INTO "tables" VALUES('SWDTS',70,53,NULL,838551657397126658,1.79817012439314126968e+09);
INSERT INTO "log" VALUES('SWDTS',1,'{"at":1798170123.697946,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[]},{"type":"Joined","person":{"id":1,"name":"Ada","key":"63a360e649b3e77f22b34a98682b9dc6"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',2,'{"at":1798170123.7143772,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"39245967fb8f3309d4f790a241a7a3fa"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',3,'{"at":1798170123.7274399,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"5d37e0884d0aefa383d0af99ef2e9474"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',4,'{"at":1798170123.7377856,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"6df8cbcbe2fdd7a1bdc0a383e63ef1e4"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',5,'{"at":1798170123.7457004,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"355f02fe8fb4bfae1012a1ba3d22a2c1"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',6,'{"at":1798170123.7578926,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',7,'{"at":1798170123.767231,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"b8c3b6abb4954d5f13d56dc07f716303"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',8,'{"at":1798170123.771735,"events":[{"type":"Left","person":6}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',9,'{"at":1798170123.7959886,"events":[{"type":"Arranged","order":[1,2,3,4,5]}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',10,'{"at":1798170123.8110106,"events":[{"type":"Offered","offer":{"player":4,"key":"c378f1ff691d99533e6dc4eca045530c","expires":1798170423.8110106}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',11,'{"at":1798170123.8181632,"events":[{"type":"Rekeyed","person":4,"key":"596047c5df6361830f687716ba04e73d","reclaimed":false},{"type":"Said","line":{"at":1798170123.8181632,"name":"Dana","notice":"moved"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',12,'{"at":1798170123.821557,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"38a2c726c96991c4efe52ea0ffecf8b4","wait_ends":1798170143.821557,"expires":1798170243.821557,"agreed":[],"refused":[]}},{"type":"Said","line":{"at":1798170123.821557,"name":"Eliška","notice":"claimed"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',13,'{"at":1798170123.8307204,"events":[{"type":"ClaimAnswered","claim":7,"key":"63a360e649b3e77f22b34a98682b9dc6","agree":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',14,'{"at":1798170123.8380468,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798170123.8380468,"name":"Eliška","notice":"claim_vetoed"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',15,'{"at":1798170123.843328,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798170123.843328,"name":"Dana","notice":"new_host"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',16,'{"at":1798170123.853361,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798170123.853361,"name":"Ada","notice":"new_host"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',17,'{"at":1798170123.8586304,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"63a360e649b3e77f22b34a98682b9dc6"},{"id":2,"name":"Bořek","key":"39245967fb8f3309d4f790a241a7a3fa"},{"id":3,"name":"Cyril","key":"5d37e0884d0aefa383d0af99ef2e9474"},{"id":4,"name":"Dana","key":"596047c5df6361830f687716ba04e73d"},{"id":5,"name":"Eliška","key":"355f02fe8fb4bfae1012a1ba3d22a2c1"}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798170123.8181632,"name":"Dana","notice":"moved"},{"at":1798170123.821557,"name":"Eliška","notice":"claimed"},{"at":1798170123.8380468,"name":"Eliška","notice":"claim_vetoed"},{"at":1798170123.843328,"name":"Dana","notice":"new_host"},{"at":1798170123.853361,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[]},{"type":"Started","game_id":"w5-emRTrTQ1uUKaskUMfJQ","deal":{"roles":["resistance","commander","resistance","spy","spy"],"first_leader":0,"assassin":4}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',18,'{"at":1798170123.8702917,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',19,'{"at":1798170123.8752773,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',20,'{"at":1798170123.8804216,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',21,'{"at":1798170123.8913836,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',22,'{"at":1798170123.9014237,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',23,'{"at":1798170123.915139,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',24,'{"at":1798170123.9323318,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',25,'{"at":1798170123.9468632,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',26,'{"at":1798170123.9535432,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',27,'{"at":1798170123.9595368,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',28,'{"at":1798170123.9679081,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',29,'{"at":1798170123.9829376,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',30,'{"at":1798170123.9919827,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',31,'{"at":1798170124.0011878,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',32,'{"at":1798170124.0135367,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',33,'{"at":1798170124.0190182,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',34,'{"at":1798170124.026835,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',35,'{"at":1798170124.0355067,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',36,'{"at":1798170124.046095,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',37,'{"at":1798170124.0642314,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',38,'{"at":1798170124.0710459,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',39,'{"at":1798170124.0814466,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',40,'{"at":1798170124.0926626,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',41,'{"at":1798170124.1082888,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',42,'{"at":1798170124.118676,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',43,'{"at":1798170124.1239572,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',44,'{"at":1798170124.1316943,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',45,'{"at":1798170124.1372278,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',46,'{"at":1798170124.145132,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',47,'{"at":1798170124.1589105,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',48,'{"at":1798170124.1728034,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',49,'{"at":1798170124.191191,"events":[{"type":"Moved","seat":4,"move":{"type":"shoot","target":0}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',50,'{"at":1798170124.1990192,"events":[{"type":"BackToLobby"}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',51,'{"at":1798170124.2075837,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple"},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',52,'{"at":1798170124.2169385,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',53,'{"at":1798170124.223694,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"63a360e649b3e77f22b34a98682b9dc6","wins":1,"games":1},{"id":2,"name":"Bořek","key":"39245967fb8f3309d4f790a241a7a3fa","wins":1,"games":1},{"id":3,"name":"Cyril","key":"5d37e0884d0aefa383d0af99ef2e9474","wins":1,"games":1},{"id":4,"name":"Dana","key":"596047c5df6361830f687716ba04e73d","games":1},{"id":5,"name":"Eliška","key":"355f02fe8fb4bfae1012a1ba3d22a2c1","games":1},{"id":8,"name":"Atlas","bot":"simple"}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"resistance\",\"commander\",\"resistance\",\"spy\",\"spy\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":4,\"target\":0,\"winner\":\"resistance\"}","last_game_id":"w5-emRTrTQ1uUKaskUMfJQ","chat":[{"at":1798170123.8181632,"name":"Dana","notice":"moved"},{"at":1798170123.821557,"name":"Eliška","notice":"claimed"},{"at":1798170123.8380468,"name":"Eliška","notice":"claim_vetoed"},{"at":1798170123.843328,"name":"Dana","notice":"new_host"},{"at":1798170123.853361,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[]},{"type":"Started","game_id":"FBNVqvvIzoSc8wBJSeVPuw","deal":{"roles":["commander","spy","resistance","resistance","resistance","spy"],"first_leader":0,"assassin":5}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',54,'{"at":1798170124.2309575,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',55,'{"at":1798170124.2397773,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',56,'{"at":1798170124.2483625,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',57,'{"at":1798170124.2550597,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',58,'{"at":1798170124.2595005,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',59,'{"at":1798170124.2713146,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',60,'{"at":1798170124.2835753,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798170124.2835753,"name":"Ada","notice":"paused"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',61,'{"at":1798170124.2905447,"events":[{"type":"StandIn","person":2,"playing":true,"wait":0},{"type":"Said","line":{"at":1798170124.2905447,"name":"Bořek","notice":"stand_in","about":"Bořek"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',62,'{"at":1798170124.2999928,"events":[{"type":"StandIn","person":2,"playing":false,"wait":0},{"type":"Said","line":{"at":1798170124.2999928,"name":"Bořek","notice":"back"}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',63,'{"at":1798170124.3069248,"events":[{"type":"AbandonVoted","key":"5d37e0884d0aefa383d0af99ef2e9474","agree":true}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',64,'{"at":1798170124.3119695,"events":[{"type":"Said","line":{"at":1798170124.3119695,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}]}','de0aa251614ffddf5083adbbe8082ad8');
INSERT INTO "log" VALUES('SWDTS',65,'{"at":1798170124.3244057,"events":[{"type":"Said","line":{"at":1798170124.3244057,"name":"Ada","notice":"asks","about":"Atlas"}},{"type":"Asked","seat":5}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',66,'{"at":1798170124.328614,"events":[{"type":"BotsSpoke","lines":[{"at":1798170124.328614,"name":"Atlas","remark":{"code":"suspect_too_early","seats":[],"numbers":[]}}]}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',67,'{"at":1798170124.3673127,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',68,'{"at":1798170124.3740165,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',69,'{"at":1798170124.382414,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('SWDTS',70,'{"at":1798170124.3926058,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}]}',NULL);
