-- Table VGVFX, where the made-up token myck-jSWPPeYFQRfQz-Twg has the role spy
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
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
	finished_at DOUBLE NOT NULL, awaited_by VARCHAR,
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
	changed_at DOUBLE NOT NULL, club VARCHAR,
	PRIMARY KEY (code)
);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE UNIQUE INDEX ix_log_command ON log (code, command_key);
CREATE INDEX ix_presence_server ON presence (server);
CREATE INDEX ix_tables_club ON tables (club);
CREATE INDEX ix_games_awaited_by ON games (awaited_by);
CREATE UNIQUE INDEX ix_clubs_link_key ON clubs (link_key);
CREATE UNIQUE INDEX ix_club_games_order ON club_games (club, position);
INSERT INTO "alembic_version" VALUES('0003');
INSERT INTO "games" VALUES('_tNCze7aweh9p9SRFBEu5Q','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["resistance","commander","spy","resistance","spy"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":2,"target":0,"winner":"resistance"},"bots":[null,null,null,null,null],"faces":[11,7,13,1,12],"avalon_names":false,"code":"VGVFX"}',1.79827719096914863589e+09,NULL);
INSERT INTO "games" VALUES('JM6RE2x1Lb7m3S0AsK5qEA','{"record":{"format":"resistance/1","rules":{"preset":"basic","trapper":true},"players":["Ada","Bořek","Cyril","Dana","Eliška","Filip","Gita","Hugo","Ivana","Jana"],"roles":["spy","spy","resistance","resistance","resistance","resistance","resistance","spy","resistance","spy"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1,2,3],"approve":[0,1,2,3,4,5,6,7,8,9],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":2,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":3,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":4,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":5,"mission":2,"team":[0,1,2,3,4],"approve":[]}],"winner":"spies","events":[{"kind":"trap","after":1,"actor":0,"seats":[1]}]},"bots":[null,null,null,null,null,null,null,null,null,null],"faces":[5,13,1,10,2,8,14,9,11,18],"avalon_names":false,"code":"GSPRT"}',1.79827719130762028691e+09,NULL);
INSERT INTO "heartbeat" VALUES(1798277490.0,0.0,0.0);
INSERT INTO "tables" VALUES('VGVFX',73,55,NULL,845903091781784267,1.79827719107062101357e+09,NULL);
INSERT INTO "tables" VALUES('GSPRT',98,14,NULL,845903091781784267,1.79827719131241178514e+09,NULL);
INSERT INTO "tables" VALUES('FQDPX',1,1,NULL,845903091781784267,1.79827719131246829028e+09,NULL);
INSERT INTO "log" VALUES('VGVFX',1,'{"at":1798277490.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"3aeeaa7740f566d57e7162fb004abbd2","face":11},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',2,'{"at":1798277490.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"f7b832d3a342ddcb85f2bfafd549a8af","face":7},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',3,'{"at":1798277490.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"5af5c756a70d399e027d78c03b4ee5af","face":13},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',4,'{"at":1798277490.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"f9eeacaecee041b58d549b20e190a0f6","face":1},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',5,'{"at":1798277490.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"fdcb9e304a91b2e3ad62dd592b5d45eb","face":12},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',6,'{"at":1798277490.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',7,'{"at":1798277490.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"0bd017efd8dc0e935f635a56171d360c","face":3},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',8,'{"at":1798277490.0,"events":[{"type":"Relabelled","person":6,"name":"Filip","face":0}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',9,'{"at":1798277490.0,"events":[{"type":"Left","person":6,"removed":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',10,'{"at":1798277490.0,"events":[{"type":"Arranged","order":[1,2,3,4,5]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',11,'{"at":1798277490.0,"events":[{"type":"Offered","offer":{"player":4,"key":"1829d88af1bb1b7849291eb416242ec0","expires":1798277790.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',12,'{"at":1798277490.0,"events":[{"type":"Rekeyed","person":4,"key":"82ee45dd5c1ff2c2a6d52c433dd52271","reclaimed":false,"keeps_onlookers":true},{"type":"Said","line":{"at":1798277490.0,"name":"Dana","notice":"moved"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',13,'{"at":1798277490.0,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"b5f6c8a23284f720f30fbc1d59d344df","wait_ends":1798277510.0,"expires":1798277610.0,"agreed":[],"refused":[],"absent":[]}},{"type":"Said","line":{"at":1798277490.0,"name":"Eliška","notice":"claimed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',14,'{"at":1798277500.0,"events":[{"type":"ClaimRecounted","claim":7,"absent":["5af5c756a70d399e027d78c03b4ee5af","82ee45dd5c1ff2c2a6d52c433dd52271","f7b832d3a342ddcb85f2bfafd549a8af"]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',15,'{"at":1798277500.0,"events":[{"type":"ClaimAnswered","claim":7,"key":"3aeeaa7740f566d57e7162fb004abbd2","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',16,'{"at":1798277500.0,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798277500.0,"name":"Eliška","notice":"claim_vetoed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',17,'{"at":1798277500.0,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798277500.0,"name":"Dana","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',18,'{"at":1798277500.0,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798277500.0,"name":"Ada","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',19,'{"at":1798277500.0,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"3aeeaa7740f566d57e7162fb004abbd2","face":11},{"id":2,"name":"Bořek","key":"f7b832d3a342ddcb85f2bfafd549a8af","face":7},{"id":3,"name":"Cyril","key":"5af5c756a70d399e027d78c03b4ee5af","face":13},{"id":4,"name":"Dana","key":"82ee45dd5c1ff2c2a6d52c433dd52271","face":1},{"id":5,"name":"Eliška","key":"fdcb9e304a91b2e3ad62dd592b5d45eb","face":12}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798277490.0,"name":"Dana","notice":"moved"},{"at":1798277490.0,"name":"Eliška","notice":"claimed"},{"at":1798277500.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798277500.0,"name":"Dana","notice":"new_host"},{"at":1798277500.0,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"_tNCze7aweh9p9SRFBEu5Q","deal":{"roles":["resistance","commander","spy","resistance","spy"],"first_leader":0,"assassin":2,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277500.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',20,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',21,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',22,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',23,'{"at":1798277500.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',24,'{"at":1798277500.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',25,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',26,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',27,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',28,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',29,'{"at":1798277500.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',30,'{"at":1798277500.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',31,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',32,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',33,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',34,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',35,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',36,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',37,'{"at":1798277500.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',38,'{"at":1798277500.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',39,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',40,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',41,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',42,'{"at":1798277500.0,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',43,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',44,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',45,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',46,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',47,'{"at":1798277500.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',48,'{"at":1798277500.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',49,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',50,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',51,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"shoot","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',52,'{"at":1798277500.0,"events":[{"type":"BackToLobby"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',53,'{"at":1798277500.0,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple","face":2},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',54,'{"at":1798277500.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',55,'{"at":1798277500.0,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"3aeeaa7740f566d57e7162fb004abbd2","wins":1,"games":1,"face":11},{"id":2,"name":"Bořek","key":"f7b832d3a342ddcb85f2bfafd549a8af","wins":1,"games":1,"face":7},{"id":3,"name":"Cyril","key":"5af5c756a70d399e027d78c03b4ee5af","games":1,"face":13},{"id":4,"name":"Dana","key":"82ee45dd5c1ff2c2a6d52c433dd52271","wins":1,"games":1,"face":1},{"id":5,"name":"Eliška","key":"fdcb9e304a91b2e3ad62dd592b5d45eb","games":1,"face":12},{"id":8,"name":"Atlas","bot":"simple","face":2}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"resistance\",\"commander\",\"spy\",\"resistance\",\"spy\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":2,\"target\":0,\"winner\":\"resistance\"}","last_game_id":"_tNCze7aweh9p9SRFBEu5Q","chat":[{"at":1798277490.0,"name":"Dana","notice":"moved"},{"at":1798277490.0,"name":"Eliška","notice":"claimed"},{"at":1798277500.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798277500.0,"name":"Dana","notice":"new_host"},{"at":1798277500.0,"name":"Ada","notice":"new_host"},{"at":1798277500.0,"name":"Ada","notice":"game_begins","number":1}],"claims":[],"offers":[],"last_outcome":{"winner":"resistance","reason":"shot_missed"},"games_begun":1,"departed":[],"removed":[],"club":null,"played":[["_tNCze7aweh9p9SRFBEu5Q",1,1798277500.0,{"winner":"resistance","reason":"shot_missed"},[1,2,4],[3,5]]],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"dpGoZ54YPMVwwDNcjIxeWg","deal":{"roles":["spy","spy","resistance","resistance","commander","resistance"],"first_leader":0,"assassin":0,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277500.0,"name":"Ada","notice":"game_begins","number":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',56,'{"at":1798277500.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',57,'{"at":1798277500.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',58,'{"at":1798277500.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',59,'{"at":1798277500.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',60,'{"at":1798277500.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',61,'{"at":1798277500.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',62,'{"at":1798277500.0,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798277500.0,"name":"Ada","notice":"paused"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',63,'{"at":1798277500.0,"events":[{"type":"StandIn","person":2,"playing":true,"wait":0},{"type":"Said","line":{"at":1798277500.0,"name":"Bořek","notice":"stand_in","about":"Bořek"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',64,'{"at":1798277500.0,"events":[{"type":"StandIn","person":2,"playing":false,"wait":0},{"type":"Said","line":{"at":1798277500.0,"name":"Bořek","notice":"back"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',65,'{"at":1798277500.0,"events":[{"type":"AbandonVoted","key":"5af5c756a70d399e027d78c03b4ee5af","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',66,'{"at":1798277560.0,"events":[{"type":"AbandonLapsed"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',67,'{"at":1798277560.0,"events":[{"type":"Said","line":{"at":1798277560.0,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}],"downtime":0.0}','0f60a81bfd187472bcb61e632ee7aaa0');
INSERT INTO "log" VALUES('VGVFX',68,'{"at":1798277560.0,"events":[{"type":"Said","line":{"at":1798277560.0,"name":"Ada","notice":"asks","about":"Atlas"},"cues":[{"seat":5,"occasion":"who","to":0}]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',69,'{"at":1798277560.0,"events":[{"type":"BotsSpoke","lines":[{"at":1798277560.0,"name":"Atlas","remark":{"code":"suspect_nobody","seats":[],"numbers":[],"take":7},"seat":5}],"cues":[]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',70,'{"at":1798277560.0,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',71,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',72,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('VGVFX',73,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',1,'{"at":1798277560.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"08aedd38c0ad0e6e22da633aebc0e942","face":5},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',2,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"6b7d40ecbb1ec2758c5557742141605b","face":13},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',3,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"40a69f6559a4df11d60919db33cdf51c","face":1},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',4,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"6f846a882302bd97f342b302511167d5","face":10},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',5,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"2f440f65e0e290151f0f0f4d8b06816b","face":2},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',6,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"e2ba1b38eecbc474c63ca580dc99839b","face":8},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',7,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":7,"name":"Gita","key":"41b42388985ff8307dc0af9b935495cc","face":14},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',8,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":8,"name":"Hugo","key":"b49ad54fb6c696738c05d9812e938088","face":9},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',9,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":9,"name":"Ivana","key":"1cf41d0252637e2d467fe4992ab1e70b","face":11},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',10,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":10,"name":"Jana","key":"77bbbf86af4fcd2733d4810ab102ce3e","face":18},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',11,'{"at":1798277560.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',12,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":11,"name":"Karel","key":"9167560123afa86a3eb237240fabb372","face":3},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',13,'{"at":1798277560.0,"events":[{"type":"Joined","person":{"id":12,"name":"Lída","key":"9cea5ac9c4ac29c451bef4a8a97589b0","face":16},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',14,'{"at":1798277560.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":1,"name":"Ada","key":"08aedd38c0ad0e6e22da633aebc0e942","face":5},{"id":2,"name":"Bořek","key":"6b7d40ecbb1ec2758c5557742141605b","face":13},{"id":3,"name":"Cyril","key":"40a69f6559a4df11d60919db33cdf51c","face":1},{"id":4,"name":"Dana","key":"6f846a882302bd97f342b302511167d5","face":10},{"id":5,"name":"Eliška","key":"2f440f65e0e290151f0f0f4d8b06816b","face":2},{"id":6,"name":"Filip","key":"e2ba1b38eecbc474c63ca580dc99839b","face":8},{"id":7,"name":"Gita","key":"41b42388985ff8307dc0af9b935495cc","face":14},{"id":8,"name":"Hugo","key":"b49ad54fb6c696738c05d9812e938088","face":9},{"id":9,"name":"Ivana","key":"1cf41d0252637e2d467fe4992ab1e70b","face":11},{"id":10,"name":"Jana","key":"77bbbf86af4fcd2733d4810ab102ce3e","face":18}],"onlookers":[{"id":11,"name":"Karel","key":"9167560123afa86a3eb237240fabb372","face":3},{"id":12,"name":"Lída","key":"9cea5ac9c4ac29c451bef4a8a97589b0","face":16}],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"JM6RE2x1Lb7m3S0AsK5qEA","deal":{"roles":["spy","spy","resistance","resistance","resistance","resistance","resistance","spy","resistance","spy"],"first_leader":0,"assassin":null,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277560.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',15,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',16,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',17,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',18,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',19,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',20,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',21,'{"at":1798277560.0,"events":[{"type":"Moved","seat":6,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',22,'{"at":1798277560.0,"events":[{"type":"Moved","seat":7,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',23,'{"at":1798277560.0,"events":[{"type":"Moved","seat":8,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',24,'{"at":1798277560.0,"events":[{"type":"Moved","seat":9,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',25,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1,2,3],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',26,'{"at":1798277560.0,"events":[{"type":"HandsShown","hands":{"approve":[0],"reject":[1,2,3,4,5,6,7,8,9],"by":1,"counts_at":1798277564.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',27,'{"at":1798277560.0,"events":[{"type":"Excused","person":2,"watching":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',28,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',29,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',30,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',31,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',32,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',33,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',34,'{"at":1798277560.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',35,'{"at":1798277560.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',36,'{"at":1798277560.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',37,'{"at":1798277560.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',38,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',39,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',40,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',41,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',42,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"answer","seats":[1]}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',43,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',44,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',45,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',46,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',47,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',48,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',49,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',50,'{"at":1798277560.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',51,'{"at":1798277560.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',52,'{"at":1798277560.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',53,'{"at":1798277560.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',54,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',55,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',56,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',57,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',58,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',59,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',60,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',61,'{"at":1798277560.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',62,'{"at":1798277560.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',63,'{"at":1798277560.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',64,'{"at":1798277560.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',65,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',66,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',67,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',68,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',69,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',70,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',71,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',72,'{"at":1798277560.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',73,'{"at":1798277560.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',74,'{"at":1798277560.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',75,'{"at":1798277560.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',76,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',77,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',78,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',79,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',80,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',81,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',82,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',83,'{"at":1798277560.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',84,'{"at":1798277560.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',85,'{"at":1798277560.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',86,'{"at":1798277560.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',87,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',88,'{"at":1798277560.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',89,'{"at":1798277560.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',90,'{"at":1798277560.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',91,'{"at":1798277560.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',92,'{"at":1798277560.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',93,'{"at":1798277560.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',94,'{"at":1798277560.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',95,'{"at":1798277560.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',96,'{"at":1798277560.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',97,'{"at":1798277560.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('GSPRT',98,'{"at":1798277560.0,"events":[{"type":"Said","line":{"at":1798277560.0,"name":"","notice":"split","about":"FQDPX"}},{"type":"BackToLobby"},{"type":"Swapped","player":10,"waiting":12},{"type":"Parted","code":"FQDPX","people":[4,7,8,10,12]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('FQDPX',1,'{"at":1798277560.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":4,"name":"Dana","key":"6f846a882302bd97f342b302511167d5","games":1,"face":10},{"id":7,"name":"Gita","key":"41b42388985ff8307dc0af9b935495cc","games":1,"face":14},{"id":8,"name":"Hugo","key":"b49ad54fb6c696738c05d9812e938088","wins":1,"games":1,"face":9},{"id":12,"name":"Lída","key":"9cea5ac9c4ac29c451bef4a8a97589b0","face":16},{"id":10,"name":"Jana","key":"77bbbf86af4fcd2733d4810ab102ce3e","wins":1,"games":1,"face":18}],"onlookers":[],"host":4,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":17,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"trapper\":true},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\",\"Filip\",\"Gita\",\"Hugo\",\"Ivana\",\"Jana\"],\"roles\":[\"spy\",\"spy\",\"resistance\",\"resistance\",\"resistance\",\"resistance\",\"resistance\",\"spy\",\"resistance\",\"spy\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1,2,3],\"approve\":[0,1,2,3,4,5,6,7,8,9],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":2,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":3,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":4,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":5,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]}],\"winner\":\"spies\",\"events\":[{\"kind\":\"trap\",\"after\":1,\"actor\":0,\"seats\":[1]}]}","last_game_id":"JM6RE2x1Lb7m3S0AsK5qEA","chat":[{"at":1798277560.0,"name":"","notice":"split_from","about":"GSPRT"}],"claims":[],"offers":[],"last_outcome":{"winner":"spies","reason":"five_rejections"},"games_begun":1,"departed":[{"id":1,"name":"Ada","key":"08aedd38c0ad0e6e22da633aebc0e942","wins":1,"games":1,"face":5},{"id":3,"name":"Cyril","key":"40a69f6559a4df11d60919db33cdf51c","games":1,"face":1},{"id":5,"name":"Eliška","key":"2f440f65e0e290151f0f0f4d8b06816b","games":1,"face":2},{"id":6,"name":"Filip","key":"e2ba1b38eecbc474c63ca580dc99839b","games":1,"face":8},{"id":9,"name":"Ivana","key":"1cf41d0252637e2d467fe4992ab1e70b","games":1,"face":11},{"id":2,"name":"Bořek","key":"6b7d40ecbb1ec2758c5557742141605b","wins":1,"games":1,"face":13,"watching":true}],"removed":[],"club":null,"played":[["JM6RE2x1Lb7m3S0AsK5qEA",1,1798277560.0,{"winner":"spies","reason":"five_rejections"},[3,4,5,6,7,9],[1,2,8,10]]],"rested":[12,10],"partings":[{"code":"GSPRT","people":[],"games_begun":1}],"key_scope":"GSPRT"}],"downtime":0.0}',NULL);
