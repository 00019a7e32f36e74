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
INSERT INTO "accounts" VALUES('701179a7b12827f3ce1f0ca3','Lan','lan',110,'{"lan_cub": 4, "drum_lan": 4, "festival_lan": 4, "wick_firefly": 4, "lantern_firefly": 4, "chili_imp": 4, "hotpot_ogre": 4, "hearth_cat": 4, "flame_tree_phoenix": 4, "bowl_carp": 4, "gate_carp": 4, "river_dragon": 4, "paddy_crab": 4, "coracle_crab": 4, "rain_tadpole": 4, "uncle_toad": 4, "puppet_duck": 4, "lord_whale": 4, "shoot_nymph": 4, "bamboo_mantis": 4, "hundred_knot_mantis": 4, "lotus_bud": 4, "lotus_dancer": 4, "rambutan_hoglet": 4, "durian_porcupine": 4, "coconut_grub": 4, "moon_banyan": 4, "mud_calf": 4, "paddy_buffalo": 4, "terrace_buffalo": 4, "clay_piglet": 4, "swirl_sow": 4, "dough_mouse": 4, "bridegroom_mouse": 4, "burrow_cricket": 4, "nine_tusk_elephant": 4, "coin_turtle": 4, "stele_turtle": 4, "golden_turtle": 4, "tin_egret": 4, "bronze_drum_bird": 4, "filter_owlet": 4, "gong_owl": 4, "scooter_pangolin": 4, "iron_horse": 4, "iced_tea": 4, "bamboo_basket": 4, "cyclo_ride": 4, "lucky_envelope": 4, "market_scale": 4, "shoulder_pole": 4, "square_cake": 4, "noodle_auntie": 4, "fortune_teller": 4, "ferry_rower": 4, "scrap_collector": 4, "floating_market": 4, "village_well": 4, "conical_hat": 4, "honeycomb_sandals": 4, "ebony_chopsticks": 4}','[]',1.79872432515442132955e+09,'$argon2id$v=19$m=19456,t=2,p=1$jj0vxaFeYPodUJ54r53vmQ$W+y/9eBR5fd+IY36YaAPWWwWwEHLdMgCErKiK4z21xQ',NULL,'6f824ad978da7dd9d6aa3c89');
INSERT INTO "accounts" VALUES('fe7138b120f52005cf0bfda8','Minh','minh',160,'{"lan_cub": 4, "drum_lan": 4, "festival_lan": 4, "wick_firefly": 4, "lantern_firefly": 4, "chili_imp": 4, "hotpot_ogre": 4, "hearth_cat": 4, "flame_tree_phoenix": 4, "bowl_carp": 4, "gate_carp": 4, "river_dragon": 4, "paddy_crab": 4, "coracle_crab": 4, "rain_tadpole": 4, "uncle_toad": 4, "puppet_duck": 4, "lord_whale": 4, "shoot_nymph": 4, "bamboo_mantis": 4, "hundred_knot_mantis": 4, "lotus_bud": 4, "lotus_dancer": 4, "rambutan_hoglet": 4, "durian_porcupine": 4, "coconut_grub": 4, "moon_banyan": 4, "mud_calf": 4, "paddy_buffalo": 4, "terrace_buffalo": 4, "clay_piglet": 4, "swirl_sow": 4, "dough_mouse": 4, "bridegroom_mouse": 4, "burrow_cricket": 4, "nine_tusk_elephant": 4, "coin_turtle": 4, "stele_turtle": 4, "golden_turtle": 4, "tin_egret": 4, "bronze_drum_bird": 4, "filter_owlet": 4, "gong_owl": 4, "scooter_pangolin": 4, "iron_horse": 4, "iced_tea": 4, "bamboo_basket": 4, "cyclo_ride": 4, "lucky_envelope": 4, "market_scale": 4, "shoulder_pole": 4, "square_cake": 4, "noodle_auntie": 4, "fortune_teller": 4, "ferry_rower": 4, "scrap_collector": 4, "floating_market": 4, "village_well": 4, "conical_hat": 4, "honeycomb_sandals": 4, "ebony_chopsticks": 4}','[]',1.79872432519806456571e+09,'$argon2id$v=19$m=19456,t=2,p=1$0OZrEWt57AGCI9aM1mNHJQ$MIHaMONrwfD/P1PniL0QAoCrz6/wx5HnkLTucSrUvO0',NULL,'6f824ad978da7dd9d6aa3c89');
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
INSERT INTO "decks" VALUES('701179a7b12827f3ce1f0ca3','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('701179a7b12827f3ce1f0ca3','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('701179a7b12827f3ce1f0ca3','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('701179a7b12827f3ce1f0ca3','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('701179a7b12827f3ce1f0ca3','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('fe7138b120f52005cf0bfda8','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('fe7138b120f52005cf0bfda8','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('fe7138b120f52005cf0bfda8','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('fe7138b120f52005cf0bfda8','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('fe7138b120f52005cf0bfda8','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('701179a7b12827f3ce1f0ca3','mine','Mine','quick','{"lan_cub": 1, "drum_lan": 1, "festival_lan": 1, "wick_firefly": 1, "lantern_firefly": 1, "chili_imp": 1, "hotpot_ogre": 1, "hearth_cat": 1, "flame_tree_phoenix": 2, "iced_tea": 1, "bamboo_basket": 1, "cyclo_ride": 1, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "fire_energy": 13}',1.79872432521691966058e+09);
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
INSERT INTO "matches" VALUES('764a5f57b9b0c38627dc2e78','friend','quick','{"seed": "c5bca7ba19ea108f37dd54dab2a9cbac4219009f0ee04d7a92142faf430817bf", "decks": [{"lan_cub": 1, "drum_lan": 1, "festival_lan": 1, "wick_firefly": 1, "lantern_firefly": 1, "chili_imp": 1, "hotpot_ogre": 1, "hearth_cat": 1, "flame_tree_phoenix": 2, "iced_tea": 1, "bamboo_basket": 1, "cyclo_ride": 1, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "fire_energy": 13}, {"bowl_carp": 1, "gate_carp": 1, "river_dragon": 1, "paddy_crab": 1, "coracle_crab": 1, "rain_tadpole": 1, "uncle_toad": 1, "puppet_duck": 1, "lord_whale": 2, "noodle_auntie": 1, "fortune_teller": 1, "ferry_rower": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 1, "water_energy": 13}]}',36,'{"players":["701179a7b12827f3ce1f0ca3","fe7138b120f52005cf0bfda8"],"deadline":1798731525.5969777,"asked":[35,36],"missed":[0,0],"duel":{"version":1,"luck":{"key":"c5bca7ba19ea108f37dd54dab2a9cbac4219009f0ee04d7a92142faf430817bf","drawn":172},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[0,"hearth_cat"],[10,"fire_energy"],[16,"fire_energy"],[7,"shoulder_pole"],[13,"square_cake"],[23,"fire_energy"],[25,"iced_tea"],[27,"fire_energy"],[18,"fire_energy"],[11,"fire_energy"],[9,"fire_energy"],[26,"fire_energy"]],"hand":[[1,"cyclo_ride"],[22,"drum_lan"]],"prizes":[[20,"chili_imp"],[5,"fire_energy"],[29,"fire_energy"]],"discard":[[8,"hotpot_ogre"],[6,"festival_lan"],[15,"market_scale"],[24,"lucky_envelope"],[17,"lan_cub"],[21,"bamboo_basket"],[12,"wick_firefly"],[2,"lantern_firefly"],[3,"fire_energy"],[4,"fire_energy"],[19,"flame_tree_phoenix"],[14,"fire_energy"]],"face_down":[],"playing":[],"bench":[{"uid":28,"card":"flame_tree_phoenix","stack":[[28,"flame_tree_phoenix"]],"since":8}]},{"seat":1,"deck":[[45,"puppet_duck"],[31,"water_energy"],[43,"water_energy"],[34,"paddy_crab"],[46,"coracle_crab"],[41,"water_energy"],[35,"water_energy"],[48,"uncle_toad"],[38,"noodle_auntie"],[53,"scrap_collector"],[51,"fortune_teller"],[33,"water_energy"],[54,"water_energy"],[49,"water_energy"],[52,"village_well"],[37,"river_dragon"]],"hand":[[40,"water_energy"],[36,"floating_market"],[44,"conical_hat"],[42,"lord_whale"]],"prizes":[],"discard":[[30,"ferry_rower"]],"face_down":[],"playing":[],"active":{"uid":59,"card":"lord_whale","stack":[[59,"lord_whale"]],"energy":[[39,"water_energy"],[57,"water_energy"],[47,"water_energy"]],"damage":80},"bench":[{"uid":55,"card":"gate_carp","stack":[[55,"bowl_carp"],[32,"gate_carp"]],"since":3,"energy":[[50,"water_energy"],[58,"water_energy"]]},{"uid":56,"card":"rain_tadpole","stack":[[56,"rain_tadpole"]],"since":9}]}],"turn":11,"current":1,"stadium":null,"stadium_owner":0,"done":[],"used":[],"bonus":0,"agenda":[],"outcome":{"winner":1,"reasons":["prizes"]}}}','[0,"bb8faf349332",[{"kind":"choose","picks":[12]}]]
[1,"19d40262a4c3",[{"kind":"choose","picks":[59,55]}]]
[1,"dcb8e58ca9d5",[{"kind":"attach","card":39,"target":59}]]
[1,"6725ea875897",[{"kind":"pass"}]]
[0,"5bc6ea9e05bd",[{"kind":"play","card":17}]]
[0,"00a933c2a65a",[{"kind":"trainer","card":15}]]
[0,"9c518d5b4f00",[{"kind":"choose","picks":[8,6]}]]
[0,"570ad0a19b5f",[{"kind":"choose","picks":[2]}]]
[0,"3e63866b9601",[{"kind":"choose","picks":[3,4]}]]
[0,"faf7f76de04d",[{"kind":"attach","card":3,"target":12}]]
[0,"0a87c3f8856c",[{"kind":"attack","attack":0}]]
[1,"2e892dabda62",[{"kind":"evolve","card":32,"target":55}]]
[1,"10b5aa47f874",[{"kind":"attach","card":57,"target":59}]]
[1,"2357554a484c",[{"kind":"pass"}]]
[0,"24beca0889f9",[{"kind":"trainer","card":24}]]
[0,"0051c7fad4ee",[{"kind":"evolve","card":2,"target":12}]]
[0,"c4e255dd5805",[{"kind":"attach","card":4,"target":12}]]
[0,"7321919285c2",[{"kind":"attack","attack":0}]]
[1,"a7358809595a",[{"kind":"attach","card":47,"target":59}]]
[1,"5a3af69f1cf6",[{"kind":"trainer","card":30}]]
[1,"2a65264c996c",[{"kind":"attack","attack":0}]]
[0,"109ed5a8512b",[{"kind":"play","card":19}]]
[0,"a9635020f05d",[{"kind":"attach","card":14,"target":19}]]
[0,"d5c07d158d69",[{"kind":"attack","attack":0}]]
[1,"2d3b4153c73d",[{"kind":"attach","card":50,"target":55}]]
[1,"f424755bdf95",[{"kind":"attack","attack":0}]]
[0,"ccae735aff52",[{"kind":"trainer","card":21}]]
[0,"2faf2f867e7d",[{"kind":"choose","picks":[28]}]]
[0,"d09062817996",[{"kind":"play","card":28}]]
[0,"39fe83da5841",[{"kind":"attack","attack":0}]]
[1,"ffffb7bacf94",[{"kind":"play","card":56}]]
[1,"5ae82293a27f",[{"kind":"attach","card":58,"target":55}]]
[1,"7c553a5c4248",[{"kind":"attack","attack":0}]]
[0,"a0ef01c7e0ed",[{"kind":"choose","picks":[19]}]]
[0,"bf6630a6cd0a",[{"kind":"pass"}]]
[1,"f3a696c1571d",[{"kind":"attack","attack":0}]]
',1.79873152559697771068e+09,1.79872432523933172224e+09,NULL,1.79872432560946822165e+09);
INSERT INTO "matches" VALUES('6f824ad978da7dd9d6aa3c89','friend','quick','{"seed": "1b36cc0063797d06c26a8b7175c17854d5144025c86ac309c62be958d4ddf22b", "decks": [{"shoot_nymph": 1, "bamboo_mantis": 1, "hundred_knot_mantis": 1, "lotus_bud": 1, "lotus_dancer": 1, "rambutan_hoglet": 1, "durian_porcupine": 1, "coconut_grub": 1, "moon_banyan": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1, "iced_tea": 1, "bamboo_basket": 1, "cyclo_ride": 1, "lucky_envelope": 1, "market_scale": 1, "wood_energy": 13}, {"coin_turtle": 1, "stele_turtle": 1, "golden_turtle": 1, "tin_egret": 1, "bronze_drum_bird": 1, "filter_owlet": 1, "gong_owl": 1, "scooter_pangolin": 1, "iron_horse": 2, "village_well": 1, "conical_hat": 1, "honeycomb_sandals": 1, "ebony_chopsticks": 1, "iced_tea": 1, "bamboo_basket": 1, "cyclo_ride": 1, "metal_energy": 13}]}',16,'{"players":["701179a7b12827f3ce1f0ca3","fe7138b120f52005cf0bfda8"],"deadline":1798731526.254613,"asked":[16,13],"missed":[0,0],"duel":{"version":1,"luck":{"key":"1b36cc0063797d06c26a8b7175c17854d5144025c86ac309c62be958d4ddf22b","drawn":281},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[13,"wood_energy"],[23,"lucky_envelope"],[22,"wood_energy"],[24,"wood_energy"],[5,"hundred_knot_mantis"],[7,"wood_energy"],[11,"wood_energy"],[26,"lotus_bud"],[1,"wood_energy"],[9,"iced_tea"],[0,"bamboo_mantis"],[28,"wood_energy"],[12,"rambutan_hoglet"],[8,"moon_banyan"],[4,"lotus_dancer"],[19,"wood_energy"],[21,"wood_energy"],[6,"durian_porcupine"],[27,"wood_energy"]],"hand":[[29,"cyclo_ride"]],"prizes":[[16,"wood_energy"],[25,"market_scale"],[10,"honeycomb_sandals"]],"discard":[[15,"bamboo_basket"]],"face_down":[],"playing":[],"active":{"uid":20,"card":"shoot_nymph","stack":[[20,"shoot_nymph"]],"energy":[[14,"wood_energy"]],"tool":[18,"ebony_chopsticks"],"damage":20},"bench":[{"uid":2,"card":"moon_banyan","stack":[[2,"moon_banyan"]],"since":2,"energy":[[3,"wood_energy"]]},{"uid":17,"card":"coconut_grub","stack":[[17,"coconut_grub"]],"since":4}]},{"seat":1,"deck":[[52,"golden_turtle"],[47,"metal_energy"],[51,"iron_horse"],[59,"scooter_pangolin"],[38,"metal_energy"],[44,"metal_energy"],[53,"coin_turtle"],[58,"conical_hat"],[49,"ebony_chopsticks"],[36,"metal_energy"],[46,"metal_energy"],[57,"gong_owl"],[31,"stele_turtle"],[37,"metal_energy"],[55,"metal_energy"],[42,"metal_energy"],[48,"iced_tea"],[30,"bamboo_basket"],[56,"village_well"],[41,"tin_egret"]],"hand":[[50,"cyclo_ride"],[33,"bronze_drum_bird"],[43,"metal_energy"]],"prizes":[[45,"metal_energy"],[40,"metal_energy"],[34,"iron_horse"]],"discard":[],"face_down":[],"playing":[],"active":{"uid":54,"card":"filter_owlet","stack":[[54,"filter_owlet"]],"energy":[[39,"metal_energy"],[32,"metal_energy"]],"tool":[35,"honeycomb_sandals"],"damage":30},"bench":[]}],"turn":4,"current":0,"stadium":null,"stadium_owner":0,"done":["attach"],"used":[2],"bonus":0,"agenda":[],"outcome":null}}','[0,"95718d9ba9ce",[{"kind":"choose","picks":[20]}]]
[1,"a48b7b53c537",[{"kind":"choose","picks":[54]}]]
[1,"9d8d3a9518b5",[{"kind":"attach","card":39,"target":54}]]
[1,"a9cf84574e14",[{"kind":"trainer","card":35,"target":54}]]
[1,"47952ace0b6a",[{"kind":"pass"}]]
[0,"5ba341d53b49",[{"kind":"trainer","card":15}]]
[0,"1dc9578cdfd0",[{"kind":"choose","picks":[2]}]]
[0,"429d3edf3150",[{"kind":"play","card":2}]]
[0,"f79ca33a27aa",[{"kind":"attach","card":14,"target":20}]]
[0,"020e8d76db8e",[{"kind":"trainer","card":18,"target":20}]]
[0,"60d5f2a421d4",[{"kind":"attack","attack":1}]]
[1,"2a955e70ec84",[{"kind":"attach","card":32,"target":54}]]
[1,"913a30488d60",[{"kind":"attack","attack":0}]]
[0,"70f9442637fa",[{"kind":"play","card":17}]]
[0,"19d0508de305",[{"kind":"attach","card":3,"target":2}]]
[0,"aea84883fd3c",[{"kind":"ability","card":2}]]
',1.79873152625461292268e+09,1.79872432612445855141e+09,NULL,NULL);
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
INSERT INTO "seats" VALUES('764a5f57b9b0c38627dc2e78',0,'701179a7b12827f3ce1f0ca3','lost','prizes',10);
INSERT INTO "seats" VALUES('764a5f57b9b0c38627dc2e78',1,'fe7138b120f52005cf0bfda8','won','prizes',60);
INSERT INTO "seats" VALUES('6f824ad978da7dd9d6aa3c89',0,'701179a7b12827f3ce1f0ca3',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6f824ad978da7dd9d6aa3c89',1,'fe7138b120f52005cf0bfda8',NULL,NULL,NULL);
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
