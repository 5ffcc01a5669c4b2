-- A database as format 1 wrote it. Never change it: every later release must still open it.
-- The room's token is "room", and its members' are "ann" and "bob".
PRAGMA application_id = 1146048338;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
        room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        number INTEGER NOT NULL,
        decision INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        answer TEXT NOT NULL,
        digest TEXT NOT NULL,
        PRIMARY KEY (room, hand, number)
    ) WITHOUT ROWID;
INSERT INTO "answers" VALUES(1,1,1,1,1,'"check"','a360e69cf56c47959d7adeaa0804273d');
INSERT INTO "answers" VALUES(1,1,2,2,0,'"fold"','432b8692c3112ccd9feabbd73e51bac6');
INSERT INTO "answers" VALUES(1,2,1,1,0,'35','4f53cda18c2baa0c0354bb5f9a3ecbe5');
CREATE TABLE hands (
        room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        night INTEGER NOT NULL,
        setup TEXT NOT NULL,
        secret BLOB NOT NULL,
        digest TEXT NOT NULL,
        result TEXT,  -- null while the hand is in play
        records BLOB,  -- JSON, compressed by zlib
        PRIMARY KEY (room, number)
    );
INSERT INTO "hands" VALUES(1,1,1,'{"game":{"id":"five-card-stud","name":"Five-Card Stud","options":{}},"ante":5,"min_bet":5,"max_bet":25,"players":[{"member":2,"name":"Bob","stack":1000},{"member":1,"name":"Ann","stack":1000}]}',X'A34542EB2D3586F15B3C76E69D2CB918EE425D9F204515708F15F7697F2CA7AD','48ff66a4b9e88961c50d58e84b0e4f26','{"ended":1798181426,"nets":[-5,5],"pot":10,"void":null}',X'785EAD564D6FDB300CFD2B82CE6961770B86E6B60D28761A306CB72207C5666221B6E44972B32EC87FDFA3FC111B8BFBB55D82C8A424F2F1914FF747B9D726972BE98372412EA42715E4CA3465B990817EE1BFFC5190D8A98A84F6E24E3FD0D567E572F13D34F93536B045AE8E52F3295B3667305F79986135D12AA7DBF0DDD6415BE3B1F1746ABDF0FF5E7EB21B183F1A23D70825A86CCF9FD3244916FCB33E2D86807352E5106F3A048BBD824D9E63334DB521275730735E7C160E1A9F12C8557E3EEDDA06B1B3E445B02200860DF9200ABD2B44A14C7E2DBEDA5068B363640EBA6CF1B088AB05ED99DD70AE9DFE1D333FF648F1E13074D0FF7DA73C0119BE8B31EFBC2E44E19489D0C199CB11FF02E901BDACD0F539EF64B8100510CA0464BCE4641C296F0DD2E16F586F9DAD5AB264FB55C2715A2C3714E24255B63160CC72F6A2699D5E7A513ABE8817CF5F74CE880B810005872E38BD584F6DBA8A564A1B2ED424DBCC962565DC0E5DC27D86315D78BF3ADD4914CCD1B7463160F1641428F940EA6971C1546E8F2094606288ADCA48E4F66018804C359EDB357A60CD242FF1016563E77E2E34B55C6DD1620402379B5267C372E087CDF65DD1BAC9C04745D44AB5216E902FF8C083E060B843134C014F9923D0E7786ED68EBE70BF61B6767CE72A0E79708B848315762B7CAD72D47694D284F26350A6447C132837FF0914AEE86550D28BA0A467503E8C4061524D40F1F440E695B0CC708531E6D1CEA71504A188D3758E2DEF7A60E4924719B325B866449676F50F5C19CF97175495C3FFD9508B46AE313D4CFE6406EF870CBE3147DF98C153851D65E0D5E38C8EF9C21E7C1779141DB48CB03519043F19B114BBAD95EE29B3B302B6A9FBD6423C7AEF69C1D9148119D4125CAB9A6C4FE8FDFB89FC3E90CB751C91175E0C77D645B9640104E469B2124CCFA0F63C7A83688CAD6BEB290A269C4643B5EF846EFB68D8A788B52ED523B9F826E00742A15CA79E5148714C279F076D30567ABF562EDA9704B6F128EAB4B11B2873C1B1D63AAA941B69A9D30C06E6D58C964EF147201EF94FD405DFCECAD28FF1A82CADAE8E152E1D5F447162CEBCD0382B1E0016958925EC5F4FB7B74B7E3C2DD7A7F51F93D024DA');
INSERT INTO "hands" VALUES(1,2,2,'{"game":{"id":"auction","name":"Auction","options":{}},"ante":5,"min_bet":5,"max_bet":25,"players":[{"member":1,"name":"Ann","stack":1000},{"member":2,"name":"Bob","stack":1000}]}',X'8D3800EC7C3620E4796A3A273CD7C064131D03374B3AA00E143E9EBA17C56C55','21df1a40f9e4dbbb56576d1df35c5ab4',NULL,NULL);
CREATE TABLE nights (
        room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        night TEXT NOT NULL,
        PRIMARY KEY (room, number)
    );
INSERT INTO "nights" VALUES(1,1,'{"number":1,"started":1798181426,"ended":1798181426,"hands":1,"chip_value":"0.05","accounts":{"ann":{"name":"Ann","bot":false,"bought":1000,"net":5,"hands":1},"bob":{"name":"Bob","bot":false,"bought":1000,"net":-5,"hands":1}}}');
CREATE TABLE rooms (
        id INTEGER PRIMARY KEY,
        token TEXT NOT NULL UNIQUE,  -- hashed
        practice INTEGER NOT NULL,
        active INTEGER NOT NULL,
        state TEXT NOT NULL
    );
INSERT INTO "rooms" VALUES(1,'1f1c5b2fad778434024f1537986346927917f4755a6e7d3fd91f22653b7c3132',0,1798181426,'{"settings":{"title":"Friday","ante":5,"min_bet":5,"max_bet":25,"buy_in":1000,"chip_value":"0.05","clock":0,"mode":"dealer","rotation":[],"allowed":[],"approve_joins":false,"approve_rebuys":false,"chances":false},"practice":false,"host":1,"members":{"1":{"id":1,"name":"Ann","bot":null,"token":"49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1","move":null,"chair":0,"away":false,"trusted":true,"played":true,"rests":0,"resting":false,"timeouts":0},"2":{"id":2,"name":"Bob","bot":null,"token":"81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9","move":null,"chair":1,"away":false,"trusted":true,"played":true,"rests":0,"resting":false,"timeouts":0}},"joined":2,"requests":[],"night":{"number":2,"started":1798181426,"ended":null,"hands":0,"chip_value":"0.05","accounts":{"ann":{"name":"Ann","bot":false,"bought":1000,"net":0,"hands":1},"bob":{"name":"Bob","bot":false,"bought":1000,"net":0,"hands":1}}},"chat":[{"id":1,"member":null,"name":null,"text":"Ann sits down with 1,000.","at":1798181426},{"id":2,"member":null,"name":null,"text":"Bob sits down with 1,000.","at":1798181426},{"id":3,"member":null,"name":null,"text":"Bob saves the house game Our razz.","at":1798181426},{"id":4,"member":2,"name":"Bob","text":"Good luck","at":1798181426},{"id":5,"member":null,"name":null,"text":"The night is over.","at":1798181426},{"id":6,"member":null,"name":null,"text":"Night 2 begins.","at":1798181426},{"id":7,"member":null,"name":null,"text":"Ann sits down with 1,000.","at":1798181426},{"id":8,"member":null,"name":null,"text":"Bob sits down with 1,000.","at":1798181426}],"favourites":[{"id":"baseball","name":"Baseball","options":{}}],"recent":[{"id":"auction","name":"Auction","options":{}},{"id":"five-card-stud","name":"Five-Card Stud","options":{}}],"house_games":[{"id":"razz","name":"Our razz","options":{}}],"phase":"playing","started":true,"ending":false,"paused":null,"dealer":2,"caller":null,"proposal":null,"agreed":[2],"button":1,"orbit_chair":-1,"orbit_left":0,"rotation_at":0,"hands":2,"on_table":true,"shown":[]}');
COMMIT;
