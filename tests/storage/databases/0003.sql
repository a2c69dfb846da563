-- Table PBZBR, where the made-up token eaDrU7ai8h90aBC2xb_gnQ has the role resistance
-- Its club has the made-up code JL17ZOqfAlG_xtlFUkHdnQ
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
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE UNIQUE INDEX ix_log_command ON log (code, command_key);
CREATE INDEX ix_presence_server ON presence (server);
CREATE INDEX ix_tables_club ON tables (club);
CREATE INDEX ix_games_awaited_by ON games (awaited_by);
CREATE UNIQUE INDEX ix_clubs_link_key ON clubs (link_key);
CREATE UNIQUE INDEX ix_club_games_order ON club_games (club, position);
INSERT INTO "alembic_version" VALUES('0003');
INSERT INTO "clubs" VALUES('BZeUa2LaFstjomCyBsS32A','7db60ed5ca27e803fddc53c430b41b37',4,'{"id":"BZeUa2LaFstjomCyBsS32A","name":"Úterý","link_key":"7db60ed5ca27e803fddc53c430b41b37","organiser_key":"7883bdf48460266ae2e620e433c60634","version":3,"members":[{"id":1,"name":"Ada","face":0,"aliases":[]},{"id":2,"name":"Bořek","face":5,"aliases":[]},{"id":3,"name":"Cyril","face":10,"aliases":[]},{"id":4,"name":"Dana","face":11,"aliases":[]},{"id":5,"name":"Eliška","face":16,"aliases":[]}],"former":{},"merged":{},"on_screens":false,"next_id":6,"games":1,"standings":[{"member":3,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[0,0],"spies":[1,1]},"roles":{"spy":[1,1]}},{"member":5,"games":1,"wins":1,"rating":1012,"doubt":99,"provisional":true,"sides":{"resistance":[0,0],"spies":[1,1]},"roles":{"spy":[1,1]}},{"member":1,"games":1,"wins":0,"rating":988,"doubt":99,"provisional":true,"sides":{"resistance":[0,1],"spies":[0,0]},"roles":{"commander":[0,1]}},{"member":2,"games":1,"wins":0,"rating":988,"doubt":99,"provisional":true,"sides":{"resistance":[0,1],"spies":[0,0]},"roles":{"resistance":[0,1]}},{"member":4,"games":1,"wins":0,"rating":988,"doubt":99,"provisional":true,"sides":{"resistance":[0,1],"spies":[0,0]},"roles":{"resistance":[0,1]}}],"relabel":{},"stale":false,"rated_to":1798277313861689}');
INSERT INTO "games" VALUES('Mks35NVf3CBuvEDlC97bHA','{"record":{"format":"resistance/1","rules":{"preset":"basic","inquisitor":true,"special_roles":["commander"]},"players":["Ada","Bořek","Cyril","Dana","Eliška"],"roles":["commander","resistance","spy","resistance","spy"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[],"check":{"inquisitor":4,"target":0}},{"leader":2,"mission":3,"team":[0,1],"approve":[0,1,2,3,4],"fails":0,"saboteurs":[]}],"assassin":2,"target":0,"winner":"spies"},"bots":[null,null,null,null,null],"faces":[0,5,10,11,16],"avalon_names":false,"code":"PBZBR"}',1.79827731386168932913e+09,NULL);
INSERT INTO "games" VALUES('EPa_VVDLlrhcxbW2GNHwaw','{"record":{"format":"resistance/1","rules":{"preset":"basic","trapper":true},"players":["Ada","Bořek","Cyril","Dana","Eliška","Filip","Gita","Hugo","Ivana","Jana"],"roles":["resistance","spy","spy","spy","resistance","resistance","resistance","resistance","resistance","spy"],"first_leader":0,"proposals":[{"leader":0,"mission":1,"team":[0,1,2,3],"approve":[0,1,2,3,4,5,6,7,8,9],"fails":0,"saboteurs":[]},{"leader":1,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":2,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":3,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":4,"mission":2,"team":[0,1,2,3,4],"approve":[]},{"leader":5,"mission":2,"team":[0,1,2,3,4],"approve":[]}],"winner":"spies","events":[{"kind":"trap","after":1,"actor":0,"seats":[1]}]},"bots":[null,null,null,null,null,null,null,null,null,null],"faces":[15,1,17,12,4,13,19,2,7,8],"avalon_names":false,"code":"MCCMC"}',1.79827731575856852525e+09,NULL);
INSERT INTO "heartbeat" VALUES(1798277683.0,0.0,0.0);
INSERT INTO "tables" VALUES('PBZBR',74,56,NULL,3989319227156774671,1.79827731454749298097e+09,'BZeUa2LaFstjomCyBsS32A');
INSERT INTO "tables" VALUES('MCCMC',98,14,NULL,3989319227156774671,1.79827731577056694036e+09,NULL);
INSERT INTO "tables" VALUES('DRPZC',1,1,NULL,3989319227156774671,1.79827731577066230773e+09,NULL);
INSERT INTO "club_games" VALUES('Mks35NVf3CBuvEDlC97bHA','BZeUa2LaFstjomCyBsS32A',1798277313861689,'704e6bd27ded55653c86cadebd250b1a','da3b828be97322b3f0cd64aca224e17e',' 1  2  3  4  5 ','{"members":[1,2,3,4,5],"bots":[null,null,null,null,null],"faces":[0,5,10,11,16],"missions":[true,true,true,null,null],"facts":{"setup":"tie_approves anyone_may_sabotage inquisitor commander","winner":"spies","seats":[{"role":"commander","side":"resistance","won":false},{"role":"resistance","side":"resistance","won":false,"habits":{"approves":[3,3],"approves_aboard":[3,3],"approves_opening":[1,1],"picks_self":[1,1]},"backed_spies":[1,1],"backed_clean":[2,2]},{"role":"spy","side":"spies","won":true,"habits":{"approves":[3,3],"approves_aboard":[1,1],"approves_left_out":[2,2],"approves_opening":[1,1],"picks_self":[0,1]},"hidden":[3,3]},{"role":"resistance","side":"resistance","won":false,"habits":{"approves":[3,3],"approves_left_out":[3,3],"approves_opening":[1,1]},"backed_spies":[1,1],"backed_clean":[2,2]},{"role":"spy","side":"spies","won":true,"habits":{"approves":[3,3],"approves_left_out":[3,3],"approves_opening":[1,1]},"hidden":[3,3]}]},"struck":false}');
INSERT INTO "club_ledgers" VALUES('BZeUa2LaFstjomCyBsS32A','{"games":1,"careers":{"1":{"skill":[-11.938797570546983,99.30490981099324],"curve":[[1,1798277313.861689,988,99]],"sides":{"resistance":[0,1]},"roles":{"commander":[0,1]},"partners":{"2":[0,1],"4":[0,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{},"spies":{}}},"2":{"skill":[-11.938797570546983,99.30490981099324],"curve":[[1,1798277313.861689,988,99]],"sides":{"resistance":[0,1]},"roles":{"resistance":[0,1]},"partners":{"1":[0,1],"4":[0,1]},"backed_spies":[1,1],"backed_clean":[2,2],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{"approves":[1,1.0,1.0,[3,3]],"approves_aboard":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]],"picks_self":[1,1.0,1.0,[1,1]]},"spies":{}}},"3":{"skill":[11.938797570546981,99.30490981099324],"curve":[[1,1798277313.861689,1012,99]],"sides":{"spies":[1,1]},"roles":{"spy":[1,1]},"partners":{"5":[1,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[3,3],"unmasked":[0,0,0,0,0],"never_unmasked":1},"habits":{"resistance":{},"spies":{"approves":[1,1.0,1.0,[3,3]],"approves_aboard":[1,1.0,1.0,[1,1]],"approves_left_out":[1,1.0,1.0,[2,2]],"approves_opening":[1,1.0,1.0,[1,1]],"picks_self":[1,0.0,0.0,[0,1]]}}},"4":{"skill":[-11.938797570546983,99.30490981099324],"curve":[[1,1798277313.861689,988,99]],"sides":{"resistance":[0,1]},"roles":{"resistance":[0,1]},"partners":{"1":[0,1],"2":[0,1]},"backed_spies":[1,1],"backed_clean":[2,2],"hiding":{"missions":[0,0],"unmasked":[0,0,0,0,0],"never_unmasked":0},"habits":{"resistance":{"approves":[1,1.0,1.0,[3,3]],"approves_left_out":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]]},"spies":{}}},"5":{"skill":[11.938797570546981,99.30490981099324],"curve":[[1,1798277313.861689,1012,99]],"sides":{"spies":[1,1]},"roles":{"spy":[1,1]},"partners":{"3":[1,1]},"backed_spies":[0,0],"backed_clean":[0,0],"hiding":{"missions":[3,3],"unmasked":[0,0,0,0,0],"never_unmasked":1},"habits":{"resistance":{},"spies":{"approves":[1,1.0,1.0,[3,3]],"approves_left_out":[1,1.0,1.0,[3,3]],"approves_opening":[1,1.0,1.0,[1,1]]}}}},"edges":{"any":[47.74086945343478,194.22875529599136],"5":[17.18976811337053,118.77925691049153],"any/tie_approves anyone_may_sabotage inquisitor commander":[26.85632752175023,147.5897614065572],"5/tie_approves anyone_may_sabotage inquisitor commander":[4.301022235530921,59.879054833301005]}}');
INSERT INTO "log" VALUES('PBZBR',1,'{"at":1798277613.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"e197ce7fc687496f8c3371cf42a8cde0","face":0},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',2,'{"at":1798277613.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"83547bcbdfe04c9d6c3d847fa92ce58f","face":5},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',3,'{"at":1798277613.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"fb5626e9ea9f022de142e773d939f36d","face":10},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',4,'{"at":1798277613.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"33820d37c75d6938d313a36cf1da1f7f","face":11},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',5,'{"at":1798277613.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"eb6cabc244d2767aea355f17ab8fc61c","face":16},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',6,'{"at":1798277613.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',7,'{"at":1798277613.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"4e29359b451e1947b6a0e280fae78d4a","face":3},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',8,'{"at":1798277613.0,"events":[{"type":"Relabelled","person":6,"name":"Filip","face":1}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',9,'{"at":1798277613.0,"events":[{"type":"Left","person":6,"removed":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',10,'{"at":1798277613.0,"events":[{"type":"Arranged","order":[1,2,3,4,5]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',11,'{"at":1798277613.0,"events":[{"type":"Offered","offer":{"player":4,"key":"2d304bd54834be3c9bf06a070a0bed93","expires":1798277913.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',12,'{"at":1798277613.0,"events":[{"type":"Rekeyed","person":4,"key":"beaba0e73068acfbd068c49c7a7d4599","reclaimed":false,"keeps_onlookers":true},{"type":"Said","line":{"at":1798277613.0,"name":"Dana","notice":"moved"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',13,'{"at":1798277613.0,"events":[{"type":"Claimed","claim":{"id":7,"player":5,"key":"c93f148d790310ad0b6863b13f603c14","wait_ends":1798277633.0,"expires":1798277733.0,"agreed":[],"refused":[],"absent":[]}},{"type":"Said","line":{"at":1798277613.0,"name":"Eliška","notice":"claimed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',14,'{"at":1798277623.0,"events":[{"type":"ClaimRecounted","claim":7,"absent":["83547bcbdfe04c9d6c3d847fa92ce58f","beaba0e73068acfbd068c49c7a7d4599","fb5626e9ea9f022de142e773d939f36d"]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',15,'{"at":1798277623.0,"events":[{"type":"ClaimAnswered","claim":7,"key":"e197ce7fc687496f8c3371cf42a8cde0","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',16,'{"at":1798277623.0,"events":[{"type":"ClaimClosed","claim":7},{"type":"Said","line":{"at":1798277623.0,"name":"Eliška","notice":"claim_vetoed"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',17,'{"at":1798277623.0,"events":[{"type":"HostPassed","person":4},{"type":"Said","line":{"at":1798277623.0,"name":"Dana","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',18,'{"at":1798277623.0,"events":[{"type":"HostPassed","person":1},{"type":"Said","line":{"at":1798277623.0,"name":"Ada","notice":"new_host"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',19,'{"at":1798277623.0,"events":[{"type":"Snapshot","next_id":8,"players":[{"id":1,"name":"Ada","key":"e197ce7fc687496f8c3371cf42a8cde0","face":0},{"id":2,"name":"Bořek","key":"83547bcbdfe04c9d6c3d847fa92ce58f","face":5},{"id":3,"name":"Cyril","key":"fb5626e9ea9f022de142e773d939f36d","face":10},{"id":4,"name":"Dana","key":"beaba0e73068acfbd068c49c7a7d4599","face":11},{"id":5,"name":"Eliška","key":"eb6cabc244d2767aea355f17ab8fc61c","face":16}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[{"at":1798277613.0,"name":"Dana","notice":"moved"},{"at":1798277613.0,"name":"Eliška","notice":"claimed"},{"at":1798277623.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798277623.0,"name":"Dana","notice":"new_host"},{"at":1798277623.0,"name":"Ada","notice":"new_host"}],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"Mks35NVf3CBuvEDlC97bHA","deal":{"roles":["commander","resistance","spy","resistance","spy"],"first_leader":0,"assassin":2,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277623.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',20,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',21,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',22,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',23,'{"at":1798277623.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',24,'{"at":1798277623.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',25,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',26,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',27,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',28,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',29,'{"at":1798277623.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',30,'{"at":1798277623.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',31,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',32,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',33,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',34,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',35,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',36,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',37,'{"at":1798277623.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',38,'{"at":1798277623.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',39,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',40,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',41,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',42,'{"at":1798277623.0,"events":[{"type":"Moved","seat":4,"move":{"type":"check","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',43,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1],"mission":3}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',44,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',45,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',46,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',47,'{"at":1798277623.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',48,'{"at":1798277623.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',49,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',50,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',51,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"shoot","target":0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',52,'{"at":1798277623.0,"events":[{"type":"BackToLobby"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',53,'{"at":1798277623.0,"events":[{"type":"JoinedClub","club":"BZeUa2LaFstjomCyBsS32A"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',54,'{"at":1798277623.0,"events":[{"type":"Joined","person":{"id":8,"name":"Atlas","bot":"simple","face":8},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',55,'{"at":1798277623.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',56,'{"at":1798277623.0,"events":[{"type":"Snapshot","next_id":9,"players":[{"id":1,"name":"Ada","key":"e197ce7fc687496f8c3371cf42a8cde0","games":1,"face":0},{"id":2,"name":"Bořek","key":"83547bcbdfe04c9d6c3d847fa92ce58f","games":1,"face":5},{"id":3,"name":"Cyril","key":"fb5626e9ea9f022de142e773d939f36d","wins":1,"games":1,"face":10},{"id":4,"name":"Dana","key":"beaba0e73068acfbd068c49c7a7d4599","games":1,"face":11},{"id":5,"name":"Eliška","key":"eb6cabc244d2767aea355f17ab8fc61c","wins":1,"games":1,"face":16},{"id":8,"name":"Atlas","bot":"simple","face":8}],"onlookers":[],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":true,"special_roles":["commander"],"assassin_role":null,"plot_cards":false,"trapper":false,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":3600,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":14,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"inquisitor\":true,\"special_roles\":[\"commander\"]},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\"],\"roles\":[\"commander\",\"resistance\",\"spy\",\"resistance\",\"spy\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[],\"check\":{\"inquisitor\":4,\"target\":0}},{\"leader\":2,\"mission\":3,\"team\":[0,1],\"approve\":[0,1,2,3,4],\"fails\":0,\"saboteurs\":[]}],\"assassin\":2,\"target\":0,\"winner\":\"spies\"}","last_game_id":"Mks35NVf3CBuvEDlC97bHA","chat":[{"at":1798277613.0,"name":"Dana","notice":"moved"},{"at":1798277613.0,"name":"Eliška","notice":"claimed"},{"at":1798277623.0,"name":"Eliška","notice":"claim_vetoed"},{"at":1798277623.0,"name":"Dana","notice":"new_host"},{"at":1798277623.0,"name":"Ada","notice":"new_host"},{"at":1798277623.0,"name":"Ada","notice":"game_begins","number":1}],"claims":[],"offers":[],"last_outcome":{"winner":"spies","reason":"shot_hit"},"games_begun":1,"departed":[],"removed":[],"club":"BZeUa2LaFstjomCyBsS32A","played":[["Mks35NVf3CBuvEDlC97bHA",1,1798277623.0,{"winner":"spies","reason":"shot_hit"},[1,2,4],[3,5]]],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"eanrMnt1znp1eL_B4tOHrg","deal":{"roles":["resistance","resistance","resistance","commander","spy","spy"],"first_leader":0,"assassin":4,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277623.0,"name":"Ada","notice":"game_begins","number":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',57,'{"at":1798277623.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',58,'{"at":1798277623.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',59,'{"at":1798277623.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',60,'{"at":1798277623.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',61,'{"at":1798277623.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',62,'{"at":1798277623.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',63,'{"at":1798277623.0,"events":[{"type":"Paused","paused":true},{"type":"Said","line":{"at":1798277623.0,"name":"Ada","notice":"paused"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',64,'{"at":1798277623.0,"events":[{"type":"StandIn","person":2,"playing":true,"wait":0},{"type":"Said","line":{"at":1798277623.0,"name":"Bořek","notice":"stand_in","about":"Bořek"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',65,'{"at":1798277623.0,"events":[{"type":"StandIn","person":2,"playing":false,"wait":0},{"type":"Said","line":{"at":1798277623.0,"name":"Bořek","notice":"back"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',66,'{"at":1798277623.0,"events":[{"type":"AbandonVoted","key":"fb5626e9ea9f022de142e773d939f36d","agree":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',67,'{"at":1798277683.0,"events":[{"type":"AbandonLapsed"}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',68,'{"at":1798277683.0,"events":[{"type":"Said","line":{"at":1798277683.0,"name":"Ada","text":"Příliš žluťoučký kůň''s"}}],"downtime":0.0}','4db0881eec4eaa9974ae8fa092829af0');
INSERT INTO "log" VALUES('PBZBR',69,'{"at":1798277683.0,"events":[{"type":"Said","line":{"at":1798277683.0,"name":"Ada","notice":"asks","about":"Atlas"},"cues":[{"seat":5,"occasion":"who","to":0}]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',70,'{"at":1798277683.0,"events":[{"type":"BotsSpoke","lines":[{"at":1798277683.0,"name":"Atlas","remark":{"code":"suspect_nobody","seats":[],"numbers":[],"take":1},"seat":5}],"cues":[]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',71,'{"at":1798277683.0,"events":[{"type":"Drafted","draft":{"team":[0],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',72,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,5],"mission":null}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',73,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('PBZBR',74,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',1,'{"at":1798277683.0,"events":[{"type":"Snapshot","next_id":1,"players":[],"onlookers":[],"host":null,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":false},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Joined","person":{"id":1,"name":"Ada","key":"bde6b5b9189f9daac036844924d7e25c","face":15},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',2,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":2,"name":"Bořek","key":"26b1194dc381ee56703d2ff7d4ad6f0f","face":1},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',3,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":3,"name":"Cyril","key":"f79470a792a8cf8a933b7257c520a7a9","face":17},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',4,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":4,"name":"Dana","key":"8d8ad45768ea15a0177f09d43ff660f0","face":12},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',5,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":5,"name":"Eliška","key":"e7ec1a4568d07d88160e302abfdc9276","face":4},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',6,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":6,"name":"Filip","key":"6289cef90c2e058226f92564e5958461","face":13},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',7,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":7,"name":"Gita","key":"b049ddece38d55363151fb3448ba6785","face":19},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',8,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":8,"name":"Hugo","key":"570e706701e62969f10f85991889b6b4","face":2},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',9,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":9,"name":"Ivana","key":"e106e7ac4e5a29e840a7eb29949fd53a","face":7},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',10,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":10,"name":"Jana","key":"1a23728174766275f625a753d45ef6ad","face":8},"seated":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',11,'{"at":1798277683.0,"events":[{"type":"Configured","settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',12,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":11,"name":"Karel","key":"fc907c9898c38b0812bbdf6e7abc66ca","face":16},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',13,'{"at":1798277683.0,"events":[{"type":"Joined","person":{"id":12,"name":"Lída","key":"cb1aa601042df275052d37f98de2fa4f","face":14},"seated":false}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',14,'{"at":1798277683.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":1,"name":"Ada","key":"bde6b5b9189f9daac036844924d7e25c","face":15},{"id":2,"name":"Bořek","key":"26b1194dc381ee56703d2ff7d4ad6f0f","face":1},{"id":3,"name":"Cyril","key":"f79470a792a8cf8a933b7257c520a7a9","face":17},{"id":4,"name":"Dana","key":"8d8ad45768ea15a0177f09d43ff660f0","face":12},{"id":5,"name":"Eliška","key":"e7ec1a4568d07d88160e302abfdc9276","face":4},{"id":6,"name":"Filip","key":"6289cef90c2e058226f92564e5958461","face":13},{"id":7,"name":"Gita","key":"b049ddece38d55363151fb3448ba6785","face":19},{"id":8,"name":"Hugo","key":"570e706701e62969f10f85991889b6b4","face":2},{"id":9,"name":"Ivana","key":"e106e7ac4e5a29e840a7eb29949fd53a","face":7},{"id":10,"name":"Jana","key":"1a23728174766275f625a753d45ef6ad","face":8}],"onlookers":[{"id":11,"name":"Karel","key":"fc907c9898c38b0812bbdf6e7abc66ca","face":16},{"id":12,"name":"Lída","key":"cb1aa601042df275052d37f98de2fa4f","face":14}],"host":1,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":1,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":0,"last_record":null,"last_game_id":null,"chat":[],"claims":[],"offers":[],"last_outcome":null,"games_begun":0,"departed":[],"removed":[],"club":null,"played":[],"rested":[],"partings":[],"key_scope":null},{"type":"Started","game_id":"EPa_VVDLlrhcxbW2GNHwaw","deal":{"roles":["resistance","spy","spy","spy","resistance","resistance","resistance","resistance","resistance","spy"],"first_leader":0,"assassin":null,"decks":[]},"side":null},{"type":"Said","line":{"at":1798277683.0,"name":"Ada","notice":"game_begins","number":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',15,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',16,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',17,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',18,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',19,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',20,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',21,'{"at":1798277683.0,"events":[{"type":"Moved","seat":6,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',22,'{"at":1798277683.0,"events":[{"type":"Moved","seat":7,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',23,'{"at":1798277683.0,"events":[{"type":"Moved","seat":8,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',24,'{"at":1798277683.0,"events":[{"type":"Moved","seat":9,"move":{"type":"ready"}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',25,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"propose","team":[0,1,2,3],"mission":1}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',26,'{"at":1798277683.0,"events":[{"type":"HandsShown","hands":{"approve":[0],"reject":[1,2,3,4,5,6,7,8,9],"by":1,"counts_at":1798277687.0}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',27,'{"at":1798277683.0,"events":[{"type":"Excused","person":2,"watching":true}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',28,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',29,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',30,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',31,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',32,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',33,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',34,'{"at":1798277683.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',35,'{"at":1798277683.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',36,'{"at":1798277683.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',37,'{"at":1798277683.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":true}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',38,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',39,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',40,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',41,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"play","sabotage":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',42,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"answer","seats":[1]}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',43,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',44,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',45,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',46,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',47,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',48,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',49,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',50,'{"at":1798277683.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',51,'{"at":1798277683.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',52,'{"at":1798277683.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',53,'{"at":1798277683.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',54,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',55,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',56,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',57,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',58,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',59,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',60,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',61,'{"at":1798277683.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',62,'{"at":1798277683.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',63,'{"at":1798277683.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',64,'{"at":1798277683.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',65,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',66,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',67,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',68,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',69,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',70,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',71,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',72,'{"at":1798277683.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',73,'{"at":1798277683.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',74,'{"at":1798277683.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',75,'{"at":1798277683.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',76,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',77,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',78,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',79,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',80,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',81,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',82,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',83,'{"at":1798277683.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',84,'{"at":1798277683.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',85,'{"at":1798277683.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',86,'{"at":1798277683.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',87,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"propose","team":[0,1,2,3,4],"mission":2}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',88,'{"at":1798277683.0,"events":[{"type":"Moved","seat":0,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',89,'{"at":1798277683.0,"events":[{"type":"Moved","seat":1,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',90,'{"at":1798277683.0,"events":[{"type":"Moved","seat":2,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',91,'{"at":1798277683.0,"events":[{"type":"Moved","seat":3,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',92,'{"at":1798277683.0,"events":[{"type":"Moved","seat":4,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',93,'{"at":1798277683.0,"events":[{"type":"Moved","seat":5,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',94,'{"at":1798277683.0,"events":[{"type":"Moved","seat":6,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',95,'{"at":1798277683.0,"events":[{"type":"Moved","seat":7,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',96,'{"at":1798277683.0,"events":[{"type":"Moved","seat":8,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',97,'{"at":1798277683.0,"events":[{"type":"Moved","seat":9,"move":{"type":"vote","approve":false}}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('MCCMC',98,'{"at":1798277683.0,"events":[{"type":"Said","line":{"at":1798277683.0,"name":"","notice":"split","about":"DRPZC"}},{"type":"BackToLobby"},{"type":"Swapped","player":10,"waiting":12},{"type":"Parted","code":"DRPZC","people":[3,6,8,9,11,12]}],"downtime":0.0}',NULL);
INSERT INTO "log" VALUES('DRPZC',1,'{"at":1798277683.0,"events":[{"type":"Snapshot","next_id":13,"players":[{"id":3,"name":"Cyril","key":"f79470a792a8cf8a933b7257c520a7a9","wins":1,"games":1,"face":17},{"id":6,"name":"Filip","key":"6289cef90c2e058226f92564e5958461","games":1,"face":13},{"id":8,"name":"Hugo","key":"570e706701e62969f10f85991889b6b4","games":1,"face":2},{"id":9,"name":"Ivana","key":"e106e7ac4e5a29e840a7eb29949fd53a","games":1,"face":7},{"id":12,"name":"Lída","key":"cb1aa601042df275052d37f98de2fa4f","face":14},{"id":11,"name":"Karel","key":"fc907c9898c38b0812bbdf6e7abc66ca","face":16}],"onlookers":[],"host":3,"settings":{"rules":{"preset":"basic","tie_approves":true,"anyone_may_sabotage":true,"two_fails_on_mission_four":false,"leader_keeps_role":false,"targeting":false,"isolated_spies":false,"inquisitor":false,"special_roles":[],"assassin_role":null,"plot_cards":false,"trapper":true,"sergeant":false},"first_leader":null,"timers":{"briefing":null,"proposal":null,"vote":null,"mission":null,"check":null,"shot":null,"other":null},"hints":false,"locked":false,"address":null,"avalon_names":false,"show_of_hands":true},"first_turn":17,"last_record":"{\"format\":\"resistance/1\",\"rules\":{\"preset\":\"basic\",\"trapper\":true},\"players\":[\"Ada\",\"Bořek\",\"Cyril\",\"Dana\",\"Eliška\",\"Filip\",\"Gita\",\"Hugo\",\"Ivana\",\"Jana\"],\"roles\":[\"resistance\",\"spy\",\"spy\",\"spy\",\"resistance\",\"resistance\",\"resistance\",\"resistance\",\"resistance\",\"spy\"],\"first_leader\":0,\"proposals\":[{\"leader\":0,\"mission\":1,\"team\":[0,1,2,3],\"approve\":[0,1,2,3,4,5,6,7,8,9],\"fails\":0,\"saboteurs\":[]},{\"leader\":1,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":2,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":3,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":4,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]},{\"leader\":5,\"mission\":2,\"team\":[0,1,2,3,4],\"approve\":[]}],\"winner\":\"spies\",\"events\":[{\"kind\":\"trap\",\"after\":1,\"actor\":0,\"seats\":[1]}]}","last_game_id":"EPa_VVDLlrhcxbW2GNHwaw","chat":[{"at":1798277683.0,"name":"","notice":"split_from","about":"MCCMC"}],"claims":[],"offers":[],"last_outcome":{"winner":"spies","reason":"five_rejections"},"games_begun":1,"departed":[{"id":1,"name":"Ada","key":"bde6b5b9189f9daac036844924d7e25c","games":1,"face":15},{"id":4,"name":"Dana","key":"8d8ad45768ea15a0177f09d43ff660f0","wins":1,"games":1,"face":12},{"id":5,"name":"Eliška","key":"e7ec1a4568d07d88160e302abfdc9276","games":1,"face":4},{"id":7,"name":"Gita","key":"b049ddece38d55363151fb3448ba6785","games":1,"face":19},{"id":2,"name":"Bořek","key":"26b1194dc381ee56703d2ff7d4ad6f0f","wins":1,"games":1,"face":1,"watching":true},{"id":10,"name":"Jana","key":"1a23728174766275f625a753d45ef6ad","wins":1,"games":1,"face":8}],"removed":[],"club":null,"played":[["EPa_VVDLlrhcxbW2GNHwaw",1,1798277683.0,{"winner":"spies","reason":"five_rejections"},[1,5,6,7,8,9],[2,3,4,10]]],"rested":[11,12],"partings":[{"code":"MCCMC","people":[],"games_begun":1}],"key_scope":"MCCMC"}],"downtime":0.0}',NULL);
