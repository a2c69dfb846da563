-- Table TJTPQ, where the made-up token Jh7WSddj6Im9GGmKQImp0g has the role spy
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
INSERT INTO "games" VALUES('TxcjIMbQZezovwdqgdgE2g','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["resistance","resistance","spy","spy","commander"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":3,"target":0,"winner":"resistance"},"bots":[null,null,null,null,null],"faces":[9,0,10,8,16]}',1798226159.68307);
INSERT INTO "tables" VALUES('TJTPQ',71,54,NULL,3714205325239692502,1.79822615975699114801e+09);
INSERT INTO "log" VALUES('TJTPQ',1,'{"at":1798226159.5947275,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0},{"type":"Joined","person":{"id":1,"name":"Ada","key":"fb897b2be15d0a3d20bee3af982f5725","face":9},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',2,'{"at":1798226159.5989914,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"a87ba1e290d873f1ad53eaeca95a30aa","face":0},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',3,'{"at":1798226159.600669,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"9ed76dc08669fecfba59f2a6575bc1d9","face":10},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',4,'{"at":1798226159.6021414,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"fc14df9d4a54a74482907b3dc77ed6ad","face":8},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',5,'{"at":1798226159.6035478,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"beb8641679961bdcb1881df78529d137","face":16},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',6,'{"at":1798226159.6062634,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',7,'{"at":1798226159.6076634,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"d7f6d6b8e54a4d1eddfe6abaaa3ca2b6","face":17},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',8,'{"at":1798226159.6097152,"events":[{"type":"Relabelled","person":6,"name":"Filip","face":1}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',9,'{"at":1798226159.6109884,"events":[{"type":"Left","person":6}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',10,'{"at":1798226159.6149423,"events":[{"type":"Arranged","order":[1,2,3,4,5]}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',11,'{"at":1798226159.6173048,"events":[{"type":"Offered","offer":{"player":4,"key":"222f18bf179021a1405e5455d3167b5b","expires":1798226459.6173048}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',12,'{"at":1798226159.6185372,"events":[{"type":"Rekeyed","person":4,"key":"103663ca368df6792dcad96fd2e0f37d","reclaimed":false},{"type":"Said","line":{"at":1798226159.6185372,"name":"Dana","notice":"moved"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',13,'{"at":1798226159.6197052,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"115d38c3b2a24bbf221fe043f7064594","wait_ends":1798226179.6197052,"expires":1798226279.6197052,"agreed":[],"refused":[]}},{"type":"Said","line":{"at":1798226159.6197052,"name":"Eliška","notice":"claimed"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',14,'{"at":1798226159.62159,"events":[{"type":"ClaimAnswered","claim":7,"key":"fb897b2be15d0a3d20bee3af982f5725","agree":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',15,'{"at":1798226159.6228268,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798226159.6228268,"name":"Eliška","notice":"claim_vetoed"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',16,'{"at":1798226159.624135,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798226159.624135,"name":"Dana","notice":"new_host"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',17,'{"at":1798226159.6258776,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798226159.6258776,"name":"Ada","notice":"new_host"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',18,'{"at":1798226159.6270382,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"fb897b2be15d0a3d20bee3af982f5725","face":9},{"id":2,"name":"Bořek","key":"a87ba1e290d873f1ad53eaeca95a30aa","face":0},{"id":3,"name":"Cyril","key":"9ed76dc08669fecfba59f2a6575bc1d9","face":10},{"id":4,"name":"Dana","key":"103663ca368df6792dcad96fd2e0f37d","face":8},{"id":5,"name":"Eliška","key":"beb8641679961bdcb1881df78529d137","face":16}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798226159.6185372,"name":"Dana","notice":"moved"},{"at":1798226159.6197052,"name":"Eliška","notice":"claimed"},{"at":1798226159.6228268,"name":"Eliška","notice":"claim_vetoed"},{"at":1798226159.624135,"name":"Dana","notice":"new_host"},{"at":1798226159.6258776,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[],"last_outcome":null,"games_begun":0},{"type":"Started","game_id":"TxcjIMbQZezovwdqgdgE2g","deal":{"roles":["resistance","resistance","spy","spy","commander"],"first_leader":0,"assassin":3},"side":null},{"type":"Said","line":{"at":1798226159.6270382,"name":"Ada","notice":"game_begins","number":1}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',19,'{"at":1798226159.6292746,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',20,'{"at":1798226159.6305923,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',21,'{"at":1798226159.63186,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',22,'{"at":1798226159.6331205,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',23,'{"at":1798226159.634342,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',24,'{"at":1798226159.6363225,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',25,'{"at":1798226159.6381202,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',26,'{"at":1798226159.6393528,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',27,'{"at":1798226159.6406374,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',28,'{"at":1798226159.6419039,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',29,'{"at":1798226159.6430738,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',30,'{"at":1798226159.6448846,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',31,'{"at":1798226159.646112,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',32,'{"at":1798226159.6478214,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',33,'{"at":1798226159.6496081,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',34,'{"at":1798226159.650843,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',35,'{"at":1798226159.652043,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',36,'{"at":1798226159.6532824,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',37,'{"at":1798226159.654494,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',38,'{"at":1798226159.656503,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',39,'{"at":1798226159.6577513,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',40,'{"at":1798226159.664914,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',41,'{"at":1798226159.667457,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',42,'{"at":1798226159.6697354,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',43,'{"at":1798226159.6717033,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',44,'{"at":1798226159.6732528,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',45,'{"at":1798226159.6746845,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',46,'{"at":1798226159.6759295,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',47,'{"at":1798226159.6773117,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',48,'{"at":1798226159.6793005,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',49,'{"at":1798226159.6807778,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',50,'{"at":1798226159.682899,"events":[{"type":"Moved","seat":3,"move":{"type":"shoot","target":0}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',51,'{"at":1798226159.6857262,"events":[{"type":"BackToLobby"}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',52,'{"at":1798226159.687683,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple","face":7},"seated":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',53,'{"at":1798226159.6893086,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',54,'{"at":1798226159.6907952,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"fb897b2be15d0a3d20bee3af982f5725","wins":1,"games":1,"face":9},{"id":2,"name":"Bořek","key":"a87ba1e290d873f1ad53eaeca95a30aa","wins":1,"games":1,"face":0},{"id":3,"name":"Cyril","key":"9ed76dc08669fecfba59f2a6575bc1d9","games":1,"face":10},{"id":4,"name":"Dana","key":"103663ca368df6792dcad96fd2e0f37d","games":1,"face":8},{"id":5,"name":"Eliška","key":"beb8641679961bdcb1881df78529d137","wins":1,"games":1,"face":16},{"id":8,"name":"Atlas","bot":"simple","face":7}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null},"hints":false,"locked":false,"address":null},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"resistance\",\"resistance\",\"spy\",\"spy\",\"commander\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":3,\"target\":0,\"winner\":\"resistance\"}","last_game_id":"TxcjIMbQZezovwdqgdgE2g","chat":[{"at":1798226159.6185372,"name":"Dana","notice":"moved"},{"at":1798226159.6197052,"name":"Eliška","notice":"claimed"},{"at":1798226159.6228268,"name":"Eliška","notice":"claim_vetoed"},{"at":1798226159.624135,"name":"Dana","notice":"new_host"},{"at":1798226159.6258776,"name":"Ada","notice":"new_host"},{"at":1798226159.6270382,"name":"Ada","notice":"game_begins","number":1}],"claims":[],"offers":[],"last_outcome":{"winner":"resistance","reason":"shot_missed"},"games_begun":1},{"type":"Started","game_id":"uZzyY8LkIM--LzGkI_rk-w","deal":{"roles":["spy","spy","resistance","resistance","resistance","commander"],"first_leader":0,"assassin":1},"side":null},{"type":"Said","line":{"at":1798226159.6907952,"name":"Ada","notice":"game_begins","number":2}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',55,'{"at":1798226159.693069,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',56,'{"at":1798226159.6942382,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',57,'{"at":1798226159.6961234,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',58,'{"at":1798226159.6974828,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',59,'{"at":1798226159.698738,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',60,'{"at":1798226159.699908,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',61,'{"at":1798226159.7018514,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798226159.7018514,"name":"Ada","notice":"paused"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',62,'{"at":1798226159.7037857,"events":[{"type":"StandIn","person":2,"playing":true,"wait":0},{"type":"Said","line":{"at":1798226159.7037857,"name":"Bořek","notice":"stand_in","about":"Bořek"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',63,'{"at":1798226159.7051136,"events":[{"type":"StandIn","person":2,"playing":false,"wait":0},{"type":"Said","line":{"at":1798226159.7051136,"name":"Bořek","notice":"back"}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',64,'{"at":1798226159.7065818,"events":[{"type":"AbandonVoted","key":"9ed76dc08669fecfba59f2a6575bc1d9","agree":true}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',65,'{"at":1798226159.7078364,"events":[{"type":"Said","line":{"at":1798226159.7078364,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}]}','4f2383165cb95967014cfa1644c48a0e');
INSERT INTO "log" VALUES('TJTPQ',66,'{"at":1798226159.7098322,"events":[{"type":"Said","line":{"at":1798226159.7098322,"name":"Ada","notice":"asks","about":"Atlas"}},{"type":"Asked","seat":5}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',67,'{"at":1798226159.7123454,"events":[{"type":"BotsSpoke","lines":[{"at":1798226159.7123454,"name":"Atlas","remark":{"code":"suspect_too_early","seats":[],"numbers":[]}}]}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',68,'{"at":1798226159.7366862,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',69,'{"at":1798226159.7426631,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',70,'{"at":1798226159.752997,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}]}',NULL);
INSERT INTO "log" VALUES('TJTPQ',71,'{"at":1798226159.756876,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}]}',NULL);
