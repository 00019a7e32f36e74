BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	coins INTEGER NOT NULL, 
	cards JSON NOT NULL, 
	puzzles JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	password_hash TEXT, 
	oidc_identity TEXT, 
	match_id TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT uq_accounts_name_key UNIQUE (name_key), 
	CONSTRAINT uq_accounts_oidc_identity UNIQUE (oidc_identity), 
	CONSTRAINT ck_accounts_no_debt CHECK (coins >= 0)
);
INSERT INTO "accounts" VALUES('bc8f9069df282117575a6bb4','Lan','lan',160,'{"lan_cub": 4, "drum_lan": 4, "festival_lan": 4, "wick_firefly": 4, "lantern_firefly": 4, "chili_imp": 4, "hotpot_ogre": 4, "hearth_cat": 4, "flame_tree_phoenix": 4, "bowl_carp": 4, "gate_carp": 4, "river_dragon": 4, "paddy_crab": 4, "coracle_crab": 4, "rain_tadpole": 4, "uncle_toad": 4, "puppet_duck": 4, "lord_whale": 4, "shoot_nymph": 4, "bamboo_mantis": 4, "hundred_knot_mantis": 4, "lotus_bud": 4, "lotus_dancer": 4, "rambutan_hoglet": 4, "durian_porcupine": 4, "coconut_grub": 4, "moon_banyan": 4, "mud_calf": 4, "paddy_buffalo": 4, "terrace_buffalo": 4, "clay_piglet": 4, "swirl_sow": 4, "dough_mouse": 4, "bridegroom_mouse": 4, "burrow_cricket": 4, "nine_tusk_elephant": 4, "coin_turtle": 4, "stele_turtle": 4, "golden_turtle": 4, "tin_egret": 4, "bronze_drum_bird": 4, "filter_owlet": 4, "gong_owl": 4, "scooter_pangolin": 4, "iron_horse": 4, "iced_tea": 4, "bamboo_basket": 4, "cyclo_ride": 4, "lucky_envelope": 4, "market_scale": 4, "shoulder_pole": 4, "square_cake": 4, "noodle_auntie": 4, "fortune_teller": 4, "ferry_rower": 4, "scrap_collector": 4, "floating_market": 4, "village_well": 4, "conical_hat": 4, "honeycomb_sandals": 4, "ebony_chopsticks": 4}','[]',1.79872431618665957458e+09,'$argon2id$v=19$m=19456,t=2,p=1$JTYICs89y+szMjzQ7GhEtA$jGOjM6YcO9TlUvyPvbA5HGpff58aTcQzxyP4zA/4+Ao',NULL,'2d20cf4f3c2654905e4f9f1f');
INSERT INTO "accounts" VALUES('047fa57674e157cb3107585e','Minh','minh',110,'{"lan_cub": 4, "drum_lan": 4, "festival_lan": 4, "wick_firefly": 4, "lantern_firefly": 4, "chili_imp": 4, "hotpot_ogre": 4, "hearth_cat": 4, "flame_tree_phoenix": 4, "bowl_carp": 4, "gate_carp": 4, "river_dragon": 4, "paddy_crab": 4, "coracle_crab": 4, "rain_tadpole": 4, "uncle_toad": 4, "puppet_duck": 4, "lord_whale": 4, "shoot_nymph": 4, "bamboo_mantis": 4, "hundred_knot_mantis": 4, "lotus_bud": 4, "lotus_dancer": 4, "rambutan_hoglet": 4, "durian_porcupine": 4, "coconut_grub": 4, "moon_banyan": 4, "mud_calf": 4, "paddy_buffalo": 4, "terrace_buffalo": 4, "clay_piglet": 4, "swirl_sow": 4, "dough_mouse": 4, "bridegroom_mouse": 4, "burrow_cricket": 4, "nine_tusk_elephant": 4, "coin_turtle": 4, "stele_turtle": 4, "golden_turtle": 4, "tin_egret": 4, "bronze_drum_bird": 4, "filter_owlet": 4, "gong_owl": 4, "scooter_pangolin": 4, "iron_horse": 4, "iced_tea": 4, "bamboo_basket": 4, "cyclo_ride": 4, "lucky_envelope": 4, "market_scale": 4, "shoulder_pole": 4, "square_cake": 4, "noodle_auntie": 4, "fortune_teller": 4, "ferry_rower": 4, "scrap_collector": 4, "floating_market": 4, "village_well": 4, "conical_hat": 4, "honeycomb_sandals": 4, "ebony_chopsticks": 4}','[]',1.79872431626332664493e+09,'$argon2id$v=19$m=19456,t=2,p=1$+j2jRmchkl5G6scifytU2g$qn7/zXfARHNU4hI0Y8Qb2ioAspK7hbwwP9FhlRjFAv8',NULL,'2d20cf4f3c2654905e4f9f1f');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('001');
CREATE TABLE decks (
	account_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	format TEXT NOT NULL, 
	cards JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, id), 
	CONSTRAINT fk_decks_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "decks" VALUES('bc8f9069df282117575a6bb4','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('bc8f9069df282117575a6bb4','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('bc8f9069df282117575a6bb4','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('bc8f9069df282117575a6bb4','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('bc8f9069df282117575a6bb4','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('047fa57674e157cb3107585e','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('047fa57674e157cb3107585e','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('047fa57674e157cb3107585e','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('047fa57674e157cb3107585e','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('047fa57674e157cb3107585e','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('bc8f9069df282117575a6bb4','mine','Mine','quick','{"lan_cub": 1, "drum_lan": 1, "festival_lan": 1, "wick_firefly": 1, "lantern_firefly": 1, "chili_imp": 1, "hotpot_ogre": 1, "hearth_cat": 1, "flame_tree_phoenix": 2, "iced_tea": 1, "bamboo_basket": 1, "cyclo_ride": 1, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "fire_energy": 13}',1.79872431629256820679e+09);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	format TEXT NOT NULL, 
	opening JSON NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	log TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	started_at DOUBLE NOT NULL, 
	ai TEXT, 
	ended_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('ef745950a1b38aafa11ace74','friend','quick','{"seed": "7cc65c6a6418364fa9c268709aa3b1b653b34d0cac6d3f799ca793e19d56ad33", "decks": [{"bowl_carp": 1, "gate_carp": 1, "river_dragon": 1, "paddy_crab": 1, "coracle_crab": 1, "rain_tadpole": 1, "uncle_toad": 1, "puppet_duck": 1, "lord_whale": 2, "noodle_auntie": 1, "fortune_teller": 1, "ferry_rower": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 1, "water_energy": 13}, {"shoot_nymph": 1, "bamboo_mantis": 1, "hundred_knot_mantis": 1, "lotus_bud": 1, "lotus_dancer": 1, "rambutan_hoglet": 1, "durian_porcupine": 1, "coconut_grub": 1, "moon_banyan": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1, "iced_tea": 1, "bamboo_basket": 1, "cyclo_ride": 1, "lucky_envelope": 1, "market_scale": 1, "wood_energy": 13}]}',126,'{"players":["bc8f9069df282117575a6bb4","047fa57674e157cb3107585e"],"deadline":1798731517.5016794,"asked":[126,124],"missed":[0,0],"duel":{"version":1,"luck":{"key":"7cc65c6a6418364fa9c268709aa3b1b653b34d0cac6d3f799ca793e19d56ad33","drawn":228},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[],"hand":[[10,"bowl_carp"],[2,"gate_carp"],[1,"water_energy"],[26,"river_dragon"]],"prizes":[[3,"water_energy"],[13,"water_energy"]],"discard":[[14,"fortune_teller"],[28,"lord_whale"],[11,"noodle_auntie"],[22,"ferry_rower"],[0,"scrap_collector"],[20,"water_energy"],[16,"water_energy"],[29,"village_well"],[5,"lord_whale"],[6,"water_energy"],[18,"water_energy"],[27,"water_energy"]],"face_down":[],"playing":[],"active":{"uid":9,"card":"uncle_toad","stack":[[9,"rain_tadpole"],[25,"uncle_toad"]],"since":5,"energy":[[19,"water_energy"],[24,"water_energy"]],"tool":[15,"conical_hat"]},"bench":[{"uid":21,"card":"puppet_duck","stack":[[21,"puppet_duck"]],"since":1,"energy":[[4,"water_energy"]]},{"uid":17,"card":"coracle_crab","stack":[[17,"paddy_crab"],[23,"coracle_crab"]],"since":17,"energy":[[12,"water_energy"],[7,"water_energy"]]}]},{"seat":1,"deck":[],"hand":[[56,"bamboo_mantis"],[47,"shoot_nymph"],[41,"wood_energy"]],"prizes":[[42,"wood_energy"]],"discard":[[58,"rambutan_hoglet"],[32,"durian_porcupine"],[31,"wood_energy"],[52,"wood_energy"],[36,"ebony_chopsticks"],[59,"lucky_envelope"],[51,"wood_energy"],[33,"bamboo_basket"],[57,"hundred_knot_mantis"],[38,"iced_tea"],[40,"market_scale"],[35,"cyclo_ride"]],"face_down":[],"playing":[],"active":{"uid":39,"card":"moon_banyan","stack":[[39,"moon_banyan"]],"since":24,"energy":[[37,"wood_energy"],[43,"wood_energy"],[46,"wood_energy"]],"damage":20,"conditions":["asleep"]},"bench":[{"uid":54,"card":"coconut_grub","stack":[[54,"coconut_grub"]]},{"uid":48,"card":"moon_banyan","stack":[[48,"moon_banyan"]],"since":2,"energy":[[49,"wood_energy"],[34,"wood_energy"],[44,"wood_energy"]],"damage":20},{"uid":30,"card":"lotus_dancer","stack":[[30,"lotus_bud"],[50,"lotus_dancer"]],"since":6,"energy":[[55,"wood_energy"],[45,"wood_energy"]],"tool":[53,"honeycomb_sandals"],"damage":20}]}],"turn":34,"current":1,"stadium":[8,"floating_market"],"stadium_owner":0,"done":[],"used":[],"bonus":0,"agenda":[],"outcome":{"winner":0,"reasons":["deck"]}}}','[0,"bc55484a518c",[{"kind":"choose","picks":[28]}]]
[1,"9398e58580f5",[{"kind":"choose","picks":[58,54]}]]
[0,"b7ccdc567d2d",[{"kind":"play","card":21}]]
[0,"253bd44e329e",[{"kind":"attach","card":7,"target":28}]]
[0,"3642526ff70b",[{"kind":"trainer","card":29}]]
[0,"a01c12a7a1ef",[{"kind":"pass"}]]
[1,"6a44ed49c777",[{"kind":"play","card":48}]]
[1,"bb351613b438",[{"kind":"attach","card":31,"target":58}]]
[1,"e4a7b9e8bf6c",[{"kind":"attack","attack":0}]]
[0,"e1ea3f1bd46d",[{"kind":"trainer","card":14}]]
[0,"1b4dbaccb404",[{"kind":"choose","picks":[5,18]}]]
[0,"894e095e6b40",[{"kind":"play","card":5}]]
[0,"5abab382b75c",[{"kind":"play","card":9}]]
[0,"f0f672f72d9d",[{"kind":"attach","card":27,"target":28}]]
[0,"1b55ae53d62b",[{"kind":"pass"}]]
[1,"afb2752b26e4",[{"kind":"evolve","card":32,"target":58}]]
[1,"e17d54644b9b",[{"kind":"play","card":30}]]
[1,"1a093f48383d",[{"kind":"pass"}]]
[0,"beab20705781",[{"kind":"evolve","card":25,"target":9}]]
[0,"9f6eaeacde43",[{"kind":"attach","card":18,"target":28}]]
[0,"1faf08868c5d",[{"kind":"attack","attack":0}]]
[1,"83fe05a515dd",[{"kind":"evolve","card":50,"target":30}]]
[1,"65bced7460cb",[{"kind":"trainer","card":36,"target":58}]]
[1,"b1ab0f83b779",[{"kind":"ability","card":48}]]
[1,"82921592c894",[{"kind":"pass"}]]
[0,"e177f3feb109",[{"kind":"attach","card":20,"target":9}]]
[0,"75e2bcb24043",[{"kind":"attack","attack":0}]]
[1,"c1472e738f68",[{"kind":"attach","card":52,"target":58}]]
[1,"15e73acb6a42",[{"kind":"ability","card":48}]]
[1,"bffd422a3f23",[{"kind":"attack","attack":0}]]
[0,"88ee21b6418d",[{"kind":"attach","card":16,"target":9}]]
[0,"09682907a720",[{"kind":"attack","attack":0}]]
[1,"54325caf6cb2",[{"kind":"attach","card":55,"target":30}]]
[1,"f447898e10a0",[{"kind":"ability","card":48}]]
[1,"eedd05ab76f3",[{"kind":"pass"}]]
[0,"33176e79eb22",[{"kind":"attach","card":6,"target":5}]]
[0,"97589f3783c6",[{"kind":"attack","attack":0}]]
[1,"4ac9ed3f6c30",[{"kind":"choose","picks":[30]}]]
[1,"b66fce0d68cc",[{"kind":"attach","card":45,"target":30}]]
[1,"755fe741219c",[{"kind":"attack","attack":0}]]
[0,"88ca245e8aff",[{"kind":"choose","picks":[9]}]]
[0,"f1b78f104d2f",[{"kind":"trainer","card":15,"target":9}]]
[0,"5202329dcd5b",[{"kind":"attack","attack":1}]]
[1,"df7d792ba481",[{"kind":"trainer","card":59}]]
[1,"3410abaa9bf1",[{"kind":"attach","card":49,"target":48}]]
[1,"da4b6c18c279",[{"kind":"ability","card":48}]]
[1,"46fb68023458",[{"kind":"choose","picks":[30]}]]
[1,"41f9eccd951f",[{"kind":"attack","attack":0}]]
[0,"6e8faab9e576",[{"kind":"trainer","card":11}]]
[0,"0d23d09fdfb4",[{"kind":"play","card":17}]]
[0,"67c8a57b1085",[{"kind":"attack","attack":1}]]
[1,"08e1feed44e0",[{"kind":"attach","card":34,"target":48}]]
[1,"1a7fac038925",[{"kind":"ability","card":48}]]
[1,"3aa86138fbc0",[{"kind":"choose","picks":[30]}]]
[1,"16c548e6d036",[{"kind":"attack","attack":0}]]
[0,"d2f746d795ca",[{"kind":"evolve","card":23,"target":17}]]
[0,"d43e7c8175fc",[{"kind":"trainer","card":22}]]
[0,"bc1b04c2a9d0",[{"kind":"choose","picks":[54]}]]
[0,"b1dcac87ffde",[{"kind":"pass"}]]
[1,"4caad52c5298",[{"kind":"attach","card":51,"target":54}]]
[1,"b3b8603a1295",[{"kind":"ability","card":48}]]
[1,"d47b93439024",[{"kind":"choose","picks":[54]}]]
[1,"5c557a892dc8",[{"kind":"retreat","target":30}]]
[1,"fb01d72d2f69",[{"kind":"attack","attack":0}]]
[0,"d570df642dd8",[{"kind":"attach","card":12,"target":17}]]
[0,"3b4a0bc82bf6",[{"kind":"pass"}]]
[1,"7cf30984998f",[{"kind":"trainer","card":53,"target":30}]]
[1,"4e68cc87904c",[{"kind":"ability","card":48}]]
[1,"f8169cf9c26e",[{"kind":"attack","attack":0}]]
[0,"e21bdcaa290f",[{"kind":"trainer","card":0}]]
[0,"1ec085b21b77",[{"kind":"choose","picks":[7,18,27]}]]
[0,"e5cd4f461461",[{"kind":"attach","card":7,"target":17}]]
[0,"f48e2153fb09",[{"kind":"pass"}]]
[1,"caeb3775675b",[{"kind":"ability","card":48}]]
[1,"b899d23a0707",[{"kind":"attack","attack":0}]]
[0,"b08d08a231ea",[{"kind":"attach","card":18,"target":5}]]
[0,"7b7253380b3b",[{"kind":"attack","attack":1}]]
[1,"1d892bb9cb6b",[{"kind":"trainer","card":33}]]
[1,"e85d8dec99c4",[{"kind":"choose","picks":[39]}]]
[1,"7f7be84fed61",[{"kind":"play","card":39}]]
[1,"2ae057717ed6",[{"kind":"ability","card":48}]]
[1,"f31366eeb9fd",[{"kind":"choose","picks":[30]}]]
[1,"29c38476567a",[{"kind":"ability","card":39}]]
[1,"68e7b203bebd",[{"kind":"choose","picks":[54]}]]
[1,"1bed609fdc66",[{"kind":"attack","attack":0}]]
[0,"e360674e0297",[{"kind":"attach","card":27,"target":5}]]
[0,"6af95ce724a2",[{"kind":"retreat","target":5}]]
[0,"d29017e53aa8",[{"kind":"attack","attack":0}]]
[1,"f9b2fb465335",[{"kind":"trainer","card":40}]]
[1,"cfb1b9ed6153",[{"kind":"choose","picks":[56]}]]
[1,"4421551c5373",[{"kind":"choose","picks":[37,43]}]]
[1,"cc8eb0f9afcc",[{"kind":"attach","card":37,"target":39}]]
[1,"3e1abaa11ef8",[{"kind":"ability","card":48}]]
[1,"1da91b440ce5",[{"kind":"choose","picks":[30]}]]
[1,"60bfbe712e29",[{"kind":"ability","card":39}]]
[1,"e31c99f4eb14",[{"kind":"choose","picks":[30]}]]
[1,"0bbcd657d728",[{"kind":"attack","attack":0}]]
[0,"f2c8942cd317",[{"kind":"attach","card":19,"target":9}]]
[0,"f25d819e323a",[{"kind":"attack","attack":0}]]
[1,"e3c5115817f6",[{"kind":"attach","card":43,"target":39}]]
[1,"3eace1de76d8",[{"kind":"ability","card":48}]]
[1,"7da0aeb88b0e",[{"kind":"choose","picks":[30]}]]
[1,"b4b0c323129c",[{"kind":"ability","card":39}]]
[1,"b3dccae32107",[{"kind":"choose","picks":[30]}]]
[1,"4cbecccde1b9",[{"kind":"attack","attack":0}]]
[0,"1a11787c2cb7",[{"kind":"attach","card":24,"target":9}]]
[0,"df8c625749f9",[{"kind":"trainer","card":8}]]
[0,"7872c20b7507",[{"kind":"attack","attack":0}]]
[1,"fc60b5512428",[{"kind":"attach","card":46,"target":39}]]
[1,"cb908ad3694c",[{"kind":"ability","card":48}]]
[1,"dec6ab12f02a",[{"kind":"choose","picks":[30]}]]
[1,"d3179c071795",[{"kind":"ability","card":39}]]
[1,"e833d8ca7635",[{"kind":"choose","picks":[30]}]]
[1,"de6bc8e54aac",[{"kind":"trainer","card":35}]]
[1,"59d1b5fdcff6",[{"kind":"choose","picks":[39]}]]
[1,"2d587819cb27",[{"kind":"attack","attack":0}]]
[0,"aabde7ae4a50",[{"kind":"attach","card":4,"target":21}]]
[0,"c2e7e149ef58",[{"kind":"attack","attack":0}]]
[1,"b8dd3f718b2b",[{"kind":"attach","card":44,"target":48}]]
[1,"e09ac40692d4",[{"kind":"ability","card":39}]]
[1,"9c13686647c6",[{"kind":"choose","picks":[39]}]]
[1,"310ff29055e4",[{"kind":"ability","card":48}]]
[1,"008ecb162cac",[{"kind":"choose","picks":[39]}]]
[1,"d03f1f279bde",[{"kind":"attack","attack":0}]]
[0,"9b68fdd35264",[{"kind":"choose","picks":[9]}]]
[0,"3baae7064e17",[{"kind":"attack","attack":0}]]
',1.79873151750167942046e+09,1.7987243163231556415e+09,NULL,1.79872431751201701166e+09);
INSERT INTO "matches" VALUES('2d20cf4f3c2654905e4f9f1f','friend','quick','{"seed": "4b4dab79f7e66a36ea081df87fb812afbaad5101847c0f4adbd15d12dab997a5", "decks": [{"mud_calf": 1, "paddy_buffalo": 1, "terrace_buffalo": 1, "clay_piglet": 1, "swirl_sow": 1, "dough_mouse": 1, "bridegroom_mouse": 1, "burrow_cricket": 1, "nine_tusk_elephant": 2, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 1, "fortune_teller": 1, "ferry_rower": 1, "scrap_collector": 1, "floating_market": 1, "earth_energy": 13}, {"lan_cub": 1, "drum_lan": 1, "festival_lan": 1, "wick_firefly": 1, "lantern_firefly": 1, "chili_imp": 1, "hotpot_ogre": 1, "hearth_cat": 1, "flame_tree_phoenix": 2, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 1, "fortune_teller": 1, "ferry_rower": 1, "fire_energy": 13}]}',16,'{"players":["bc8f9069df282117575a6bb4","047fa57674e157cb3107585e"],"deadline":1798731518.3610537,"asked":[13,16],"missed":[0,0],"duel":{"version":1,"luck":{"key":"4b4dab79f7e66a36ea081df87fb812afbaad5101847c0f4adbd15d12dab997a5","drawn":164},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[25,"paddy_buffalo"],[4,"mud_calf"],[28,"dough_mouse"],[23,"square_cake"],[12,"burrow_cricket"],[8,"earth_energy"],[11,"earth_energy"],[10,"floating_market"],[2,"earth_energy"],[20,"fortune_teller"],[27,"scrap_collector"],[0,"earth_energy"],[6,"shoulder_pole"],[17,"noodle_auntie"],[9,"earth_energy"],[5,"clay_piglet"],[3,"bridegroom_mouse"],[14,"ferry_rower"],[19,"nine_tusk_elephant"]],"hand":[[13,"swirl_sow"],[15,"terrace_buffalo"],[16,"earth_energy"],[24,"earth_energy"]],"prizes":[[26,"earth_energy"],[21,"earth_energy"],[1,"earth_energy"]],"discard":[],"face_down":[],"playing":[],"active":{"uid":29,"card":"nine_tusk_elephant","stack":[[29,"nine_tusk_elephant"]],"energy":[[7,"earth_energy"],[22,"earth_energy"],[18,"earth_energy"]]},"bench":[]},{"seat":1,"deck":[[50,"fire_energy"],[55,"hotpot_ogre"],[38,"lantern_firefly"],[48,"square_cake"],[30,"lan_cub"],[36,"hearth_cat"],[45,"lucky_envelope"],[49,"fire_energy"],[42,"shoulder_pole"],[52,"market_scale"],[53,"fire_energy"],[54,"flame_tree_phoenix"],[56,"fire_energy"],[37,"fire_energy"],[44,"noodle_auntie"],[35,"fire_energy"],[32,"drum_lan"]],"hand":[[57,"ferry_rower"],[59,"festival_lan"],[34,"fire_energy"]],"prizes":[[43,"fire_energy"],[58,"fire_energy"],[41,"fire_energy"]],"discard":[[33,"fortune_teller"]],"face_down":[],"playing":[],"active":{"uid":39,"card":"flame_tree_phoenix","stack":[[39,"flame_tree_phoenix"]],"energy":[[47,"fire_energy"],[46,"fire_energy"],[40,"fire_energy"]],"damage":60},"bench":[{"uid":51,"card":"wick_firefly","stack":[[51,"wick_firefly"]]},{"uid":31,"card":"chili_imp","stack":[[31,"chili_imp"]],"since":4}]}],"turn":6,"current":1,"stadium":null,"stadium_owner":0,"done":["supporter","attach"],"used":[],"bonus":0,"agenda":[],"outcome":null}}','[0,"920bec35c566",[{"kind":"choose","picks":[29]}]]
[1,"b2806ab1e698",[{"kind":"choose","picks":[39,51]}]]
[0,"6097d9af7634",[{"kind":"attach","card":7,"target":29}]]
[0,"77a8e683f893",[{"kind":"pass"}]]
[1,"be572ead8da8",[{"kind":"attach","card":47,"target":39}]]
[1,"0c7fb224c0d6",[{"kind":"pass"}]]
[0,"7609bcfd6766",[{"kind":"attach","card":22,"target":29}]]
[0,"5754138be4b1",[{"kind":"attack","attack":0}]]
[1,"7ad37ba35bfa",[{"kind":"play","card":31}]]
[1,"5399b44d1cb7",[{"kind":"attach","card":46,"target":39}]]
[1,"5f7cbcefb8a9",[{"kind":"pass"}]]
[0,"f1b2581cdd16",[{"kind":"attach","card":18,"target":29}]]
[0,"4c08bb010cca",[{"kind":"attack","attack":0}]]
[1,"6850498d8c7a",[{"kind":"trainer","card":33}]]
[1,"58036cc93404",[{"kind":"choose","picks":[40,34]}]]
[1,"6b7ba71d4636",[{"kind":"attach","card":40,"target":39}]]
',1.79873151836105370521e+09,1.79872431824984765056e+09,NULL,NULL);
CREATE TABLE purchases (
	account_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	cards JSON NOT NULL, 
	PRIMARY KEY (account_id, id), 
	CONSTRAINT fk_purchases_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	account_id TEXT NOT NULL, 
	outcome TEXT, 
	reason TEXT, 
	coins INTEGER, 
	PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('ef745950a1b38aafa11ace74',1,'047fa57674e157cb3107585e','lost','deck',10);
INSERT INTO "seats" VALUES('ef745950a1b38aafa11ace74',0,'bc8f9069df282117575a6bb4','won','deck',60);
INSERT INTO "seats" VALUES('2d20cf4f3c2654905e4f9f1f',1,'047fa57674e157cb3107585e',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('2d20cf4f3c2654905e4f9f1f',0,'bc8f9069df282117575a6bb4',NULL,NULL,NULL);
CREATE TABLE sign_ins (
	ticket_digest TEXT NOT NULL, 
	request JSON NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	state TEXT, 
	code_digest TEXT, 
	identity TEXT, 
	name TEXT, 
	PRIMARY KEY (ticket_digest), 
	CONSTRAINT uq_sign_ins_state UNIQUE (state)
);
CREATE TABLE tickets (
	account_id TEXT NOT NULL, 
	format TEXT NOT NULL, 
	deck JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	code TEXT, 
	connection TEXT, 
	PRIMARY KEY (account_id), 
	CONSTRAINT uq_tickets_code UNIQUE (code), 
	CONSTRAINT fk_tickets_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE INDEX ix_tokens_account_id ON tokens (account_id);
CREATE INDEX ix_matches_ended_at ON matches (ended_at);
CREATE INDEX ix_seats_account_id ON seats (account_id);
COMMIT;
