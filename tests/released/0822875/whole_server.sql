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
INSERT INTO "accounts" VALUES('b5b1dba43e2925255cad87f6','Bảy Đò','bảy đò',110,'{"lan_cub": 2, "drum_lan": 2, "festival_lan": 2, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bowl_carp": 3, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 3, "rain_tadpole": 1, "puppet_duck": 2, "shoot_nymph": 3, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "iced_tea": 1, "bamboo_basket": 2, "cyclo_ride": 2, "lucky_envelope": 2, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1}','["growing_up"]',1.79873913152712845806e+09,'$argon2id$v=19$m=19456,t=2,p=1$yjdgaUrqKKvAjjemHyoP9A$xTHBxtKf0qX0Hp6jHYRg176sxXG8XZfNVWpKcH8i3h4',NULL,'6a0c635a0f6764b86f7e8581');
INSERT INTO "accounts" VALUES('5c5c5bede317cdeaf9769514','Minh','minh',160,'{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "iced_tea": 1, "bamboo_basket": 2, "cyclo_ride": 2, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1}','[]',1.79873913164642119412e+09,'$argon2id$v=19$m=19456,t=2,p=1$rGrwKwhxIRPBG7sK5jBRzA$EUpy0+5ZKBuPVDXlovklOuDVqDYgxBia7jRsNv36jHs',NULL,'6a0c635a0f6764b86f7e8581');
INSERT INTO "accounts" VALUES('b5c43e985eed82e1fa0c8dd0','Hoa','hoa',100,'{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "iced_tea": 1, "bamboo_basket": 2, "cyclo_ride": 2, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1}','[]',1.79873913172001075747e+09,'$argon2id$v=19$m=19456,t=2,p=1$2Xl+yYc2+YZuxu0UN+ynsg$XYNqyoMxpWd1cdRNiJMrN/6dQo9UrGaRbn3wKUblPHc',NULL,NULL);
INSERT INTO "accounts" VALUES('49dc6d83c067e283e780461f','Tú','tú',100,'{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "iced_tea": 1, "bamboo_basket": 2, "cyclo_ride": 2, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1}','[]',1.79873913180360364911e+09,'$argon2id$v=19$m=19456,t=2,p=1$rzeAgnYLYXLQITx174qwZQ$y/PaGO9iQ/VlFCfuOoqyLufOEalEoEm9pO0hHZl47O8',NULL,NULL);
INSERT INTO "accounts" VALUES('6c7ad37e6aada1db82206935','Lan','lan',100,'{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "iced_tea": 1, "bamboo_basket": 2, "cyclo_ride": 2, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1}','[]',1.79873913238502073285e+09,NULL,'http://provider.invalid lan','f2f4281f385ab9deac9c83fc');
INSERT INTO "accounts" VALUES('3b3237c0153c71e4c4e06b40','Guest','guest',100,'{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "iced_tea": 1, "bamboo_basket": 2, "cyclo_ride": 2, "lucky_envelope": 1, "market_scale": 1, "shoulder_pole": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "scrap_collector": 1, "floating_market": 1, "village_well": 1, "conical_hat": 2, "honeycomb_sandals": 1, "ebony_chopsticks": 1}','[]',1.79873913257219600675e+09,NULL,'http://provider.invalid google',NULL);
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
INSERT INTO "decks" VALUES('b5b1dba43e2925255cad87f6','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('b5b1dba43e2925255cad87f6','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('b5b1dba43e2925255cad87f6','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('b5b1dba43e2925255cad87f6','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('5c5c5bede317cdeaf9769514','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('5c5c5bede317cdeaf9769514','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('5c5c5bede317cdeaf9769514','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('5c5c5bede317cdeaf9769514','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('5c5c5bede317cdeaf9769514','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('b5c43e985eed82e1fa0c8dd0','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('b5c43e985eed82e1fa0c8dd0','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('b5c43e985eed82e1fa0c8dd0','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('b5c43e985eed82e1fa0c8dd0','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('b5c43e985eed82e1fa0c8dd0','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('49dc6d83c067e283e780461f','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('49dc6d83c067e283e780461f','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('49dc6d83c067e283e780461f','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('49dc6d83c067e283e780461f','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('49dc6d83c067e283e780461f','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('6c7ad37e6aada1db82206935','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('6c7ad37e6aada1db82206935','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('6c7ad37e6aada1db82206935','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('6c7ad37e6aada1db82206935','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('6c7ad37e6aada1db82206935','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('3b3237c0153c71e4c4e06b40','fire','Festival Fire','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',0.0);
INSERT INTO "decks" VALUES('3b3237c0153c71e4c4e06b40','water','River Rising','quick','{"bowl_carp": 2, "gate_carp": 2, "river_dragon": 1, "paddy_crab": 2, "coracle_crab": 2, "rain_tadpole": 1, "puppet_duck": 2, "bamboo_basket": 2, "cyclo_ride": 2, "shoulder_pole": 1, "noodle_auntie": 2, "fortune_teller": 1, "water_energy": 10}',1.0);
INSERT INTO "decks" VALUES('3b3237c0153c71e4c4e06b40','wood','Bamboo Grove','quick','{"shoot_nymph": 2, "bamboo_mantis": 2, "hundred_knot_mantis": 1, "lotus_bud": 2, "lotus_dancer": 2, "rambutan_hoglet": 1, "coconut_grub": 2, "bamboo_basket": 2, "iced_tea": 1, "square_cake": 1, "noodle_auntie": 2, "fortune_teller": 1, "village_well": 1, "wood_energy": 10}',2.0);
INSERT INTO "decks" VALUES('3b3237c0153c71e4c4e06b40','earth','Harvest Herd','quick','{"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}',3.0);
INSERT INTO "decks" VALUES('3b3237c0153c71e4c4e06b40','metal','Bronze Guard','quick','{"coin_turtle": 2, "stele_turtle": 2, "golden_turtle": 1, "tin_egret": 1, "filter_owlet": 2, "gong_owl": 2, "scooter_pangolin": 2, "bamboo_basket": 2, "lucky_envelope": 1, "noodle_auntie": 2, "conical_hat": 2, "ebony_chopsticks": 1, "metal_energy": 10}',4.0);
INSERT INTO "decks" VALUES('b5b1dba43e2925255cad87f6','mine','Lửa 🔥','quick','{"lan_cub": 2}',1.79873913271222805971e+09);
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
INSERT INTO "matches" VALUES('6721c2f0d876189475f13740','ai','quick','{"seed": "13040ffbade8bad692be1ee6ea46ce77fb7ae2fa22bcf27943a53d22d2f834a9", "decks": [{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}, {"mud_calf": 2, "paddy_buffalo": 2, "terrace_buffalo": 1, "clay_piglet": 2, "swirl_sow": 2, "dough_mouse": 1, "burrow_cricket": 2, "bamboo_basket": 2, "iced_tea": 1, "shoulder_pole": 1, "noodle_auntie": 2, "scrap_collector": 1, "honeycomb_sandals": 1, "earth_energy": 10}]}',51,'{"players":["b5b1dba43e2925255cad87f6",null],"deadline":1798740033.4477327,"asked":[51,50],"missed":[0,0],"duel":{"version":1,"luck":{"key":"13040ffbade8bad692be1ee6ea46ce77fb7ae2fa22bcf27943a53d22d2f834a9","drawn":212},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[25,"fire_energy"],[10,"fire_energy"],[18,"fire_energy"],[17,"chili_imp"],[26,"noodle_auntie"],[14,"hearth_cat"],[20,"noodle_auntie"],[15,"fire_energy"],[22,"fire_energy"]],"hand":[[5,"lan_cub"],[13,"wick_firefly"],[0,"lucky_envelope"]],"prizes":[],"discard":[[16,"bamboo_basket"],[12,"bamboo_basket"],[2,"lantern_firefly"],[6,"drum_lan"],[21,"market_scale"],[4,"fire_energy"],[19,"fire_energy"]],"face_down":[],"playing":[],"active":{"uid":28,"card":"festival_lan","stack":[[28,"lan_cub"],[29,"drum_lan"],[23,"festival_lan"]],"since":8,"energy":[[7,"fire_energy"]],"damage":40},"bench":[{"uid":9,"card":"hearth_cat","stack":[[9,"hearth_cat"]]},{"uid":8,"card":"lantern_firefly","stack":[[8,"wick_firefly"],[24,"lantern_firefly"]],"since":4,"energy":[[1,"fire_energy"],[3,"fire_energy"]],"tool":[11,"ebony_chopsticks"],"damage":40}]},{"seat":1,"deck":[[53,"swirl_sow"],[48,"noodle_auntie"],[35,"scrap_collector"],[59,"bamboo_basket"],[36,"earth_energy"],[51,"earth_energy"],[31,"swirl_sow"]],"hand":[[52,"terrace_buffalo"],[57,"paddy_buffalo"],[42,"burrow_cricket"],[54,"paddy_buffalo"],[46,"earth_energy"],[40,"earth_energy"],[45,"mud_calf"],[30,"bamboo_basket"],[58,"earth_energy"],[56,"shoulder_pole"]],"prizes":[[55,"earth_energy"],[44,"earth_energy"],[38,"mud_calf"]],"discard":[[33,"noodle_auntie"],[34,"dough_mouse"],[32,"earth_energy"],[39,"iced_tea"],[43,"clay_piglet"],[37,"earth_energy"],[50,"clay_piglet"],[47,"earth_energy"],[41,"honeycomb_sandals"]],"face_down":[],"playing":[],"bench":[{"uid":49,"card":"burrow_cricket","stack":[[49,"burrow_cricket"]],"since":11}]}],"turn":16,"current":0,"stadium":[27,"floating_market"],"stadium_owner":0,"done":[],"used":[],"bonus":0,"agenda":[],"outcome":{"winner":0,"reasons":["prizes"]}}}','[1,"",[{"kind":"choose","picks":[34,43,50]}]]
[0,"d6a0dfb421c4",[{"kind":"choose","picks":[8,9]}]]
[1,"",[{"kind":"trainer","card":41,"target":50}]]
[1,"",[{"kind":"pass"}]]
[0,"398c6c5875f5",[{"kind":"trainer","card":16}]]
[0,"319135f95433",[{"kind":"choose","picks":[2]}]]
[0,"7e4a279cd193",[{"kind":"pass"}]]
[1,"",[{"kind":"trainer","card":33}]]
[1,"",[{"kind":"attach","card":32,"target":34}]]
[1,"",[{"kind":"attack","attack":0}]]
[1,"",[{"kind":"choose"}]]
[0,"7dfc32f5d868",[{"kind":"evolve","card":24,"target":8}]]
[0,"ddb9ab30989c",[{"kind":"play","card":28}]]
[0,"df51d8825409",[{"kind":"pass"}]]
[1,"",[{"kind":"attach","card":37,"target":43}]]
[1,"",[{"kind":"attack","attack":0}]]
[1,"",[{"kind":"choose"}]]
[0,"12fa94978c17",[{"kind":"trainer","card":12}]]
[0,"7d63c248b4dc",[{"kind":"choose","picks":[6]}]]
[0,"232a2051bb13",[{"kind":"evolve","card":29,"target":28}]]
[0,"0d453a7c7dd3",[{"kind":"trainer","card":21}]]
[0,"8f2fd9b90d97",[{"kind":"choose","picks":[23]}]]
[0,"dde67f4ae68b",[{"kind":"choose","picks":[1,3]}]]
[0,"b892596b2baa",[{"kind":"attach","card":1,"target":8}]]
[0,"f6d0f1d1d61b",[{"kind":"ability","card":28}]]
[0,"7f4f83ef7035",[{"kind":"pass"}]]
[1,"",[{"kind":"attack","attack":1}]]
[0,"d51bc25bffbd",[{"kind":"evolve","card":23,"target":28}]]
[0,"d70d0f5364de",[{"kind":"attach","card":3,"target":8}]]
[0,"8cbf47568e74",[{"kind":"trainer","card":11,"target":8}]]
[0,"fc20d37913e8",[{"kind":"attack","attack":0}]]
[1,"",[{"kind":"choose","picks":[43]}]]
[1,"",[{"kind":"attack","attack":0}]]
[0,"6f3c51d2ccff",[{"kind":"attach","card":7,"target":28}]]
[0,"25559d391d12",[{"kind":"trainer","card":27}]]
[0,"906008ffbb6b",[{"kind":"retreat","target":28}]]
[0,"afd21b00b4b2",[{"kind":"ability","card":8}]]
[0,"d87d5435d8d7",[{"kind":"choose","picks":[8]}]]
[0,"320c472f2ec0",[{"kind":"attack","attack":0}]]
[1,"",[{"kind":"play","card":49}]]
[1,"",[{"kind":"trainer","card":39}]]
[1,"",[{"kind":"attack","attack":1}]]
[0,"695e20d83b2e",[{"kind":"attach","card":4,"target":28}]]
[0,"0ad0148a8797",[{"kind":"attack","attack":0}]]
[1,"",[{"kind":"attack","attack":0}]]
[0,"2a49be283b9d",[{"kind":"attach","card":19,"target":28}]]
[0,"5b04144f7e3f",[{"kind":"attack","attack":0}]]
[1,"",[{"kind":"choose","picks":[50]}]]
[1,"",[{"kind":"attach","card":47,"target":50}]]
[1,"",[{"kind":"attack","attack":1}]]
[0,"84735896d94f",[{"kind":"attack","attack":1}]]
',1.79874003344773268696e+09,1.79873913280677127837e+09,'easy',1.79873913345888805388e+09);
INSERT INTO "matches" VALUES('cad20b8195d2104d238d56a4','friend','quick','{"seed": "38a9fca105c521d5fcf11f19a17ece6ff26f267c1817c1bc7bc4a4f44afae500", "decks": [{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}, {"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}]}',1,'{"players":["b5b1dba43e2925255cad87f6","e07b97f261c5d052a1563a09"],"deadline":1798739224.0084765,"asked":[0,1],"missed":[0,0],"duel":{"version":1,"luck":{"key":"38a9fca105c521d5fcf11f19a17ece6ff26f267c1817c1bc7bc4a4f44afae500","drawn":174},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[22,"lantern_firefly"],[14,"floating_market"],[5,"lan_cub"],[28,"bamboo_basket"],[4,"lucky_envelope"],[7,"hearth_cat"],[25,"fire_energy"],[11,"wick_firefly"],[9,"drum_lan"],[6,"lan_cub"],[21,"fire_energy"],[20,"fire_energy"],[26,"fire_energy"],[10,"lantern_firefly"],[24,"festival_lan"],[13,"fire_energy"],[12,"fire_energy"],[8,"noodle_auntie"],[16,"fire_energy"],[15,"fire_energy"],[27,"chili_imp"],[2,"drum_lan"],[17,"noodle_auntie"],[1,"bamboo_basket"],[3,"ebony_chopsticks"]],"hand":[[29,"wick_firefly"],[0,"fire_energy"],[19,"fire_energy"],[18,"market_scale"],[23,"hearth_cat"]],"prizes":[],"discard":[],"face_down":[],"playing":[],"bench":[]},{"seat":1,"deck":[[32,"fire_energy"],[47,"lan_cub"],[42,"noodle_auntie"],[58,"lucky_envelope"],[57,"lantern_firefly"],[41,"bamboo_basket"],[34,"bamboo_basket"],[44,"market_scale"],[36,"floating_market"],[53,"drum_lan"],[38,"hearth_cat"],[56,"fire_energy"],[50,"festival_lan"],[48,"fire_energy"],[43,"fire_energy"],[55,"lan_cub"],[31,"noodle_auntie"],[46,"fire_energy"],[49,"fire_energy"],[45,"ebony_chopsticks"],[51,"chili_imp"],[39,"wick_firefly"],[52,"fire_energy"],[40,"hearth_cat"],[30,"fire_energy"]],"hand":[[37,"fire_energy"],[35,"drum_lan"],[54,"wick_firefly"],[59,"lantern_firefly"],[33,"fire_energy"]],"prizes":[],"discard":[],"face_down":[],"playing":[],"bench":[]}],"turn":0,"current":0,"stadium":null,"stadium_owner":0,"done":[],"used":[],"bonus":0,"agenda":[],"outcome":{"winner":0,"reasons":["resign"]}}}','[1,"(resign)",[{"kind":"resign"}]]
',1.79873922400847649572e+09,1.79873913400847649569e+09,NULL,1.79873913411480188372e+09);
INSERT INTO "matches" VALUES('b7296d040b3808a5d2824fb6','queue','quick','{"seed": "d0b357541f727193577c58897b151a8671ae0d5ae1a62e3adb74f0b6cbcd28ba", "decks": [{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}, {"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}]}',6,'{"players":["b5b1dba43e2925255cad87f6","5c5c5bede317cdeaf9769514"],"deadline":1798739224.7720594,"asked":[6,2],"missed":[0,0],"duel":{"version":1,"luck":{"key":"d0b357541f727193577c58897b151a8671ae0d5ae1a62e3adb74f0b6cbcd28ba","drawn":147},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[22,"lantern_firefly"],[2,"drum_lan"],[28,"drum_lan"],[21,"fire_energy"],[17,"floating_market"],[1,"fire_energy"],[26,"bamboo_basket"],[8,"fire_energy"],[29,"fire_energy"],[24,"fire_energy"],[27,"wick_firefly"],[3,"lan_cub"],[7,"bamboo_basket"],[5,"lantern_firefly"],[25,"fire_energy"],[23,"fire_energy"],[15,"noodle_auntie"],[4,"ebony_chopsticks"],[11,"wick_firefly"]],"hand":[[20,"festival_lan"],[13,"market_scale"],[19,"noodle_auntie"]],"prizes":[[12,"hearth_cat"],[16,"fire_energy"],[18,"fire_energy"]],"discard":[[6,"lucky_envelope"]],"face_down":[],"playing":[],"active":{"uid":0,"card":"hearth_cat","stack":[[0,"hearth_cat"]],"energy":[[9,"fire_energy"]]},"bench":[{"uid":14,"card":"chili_imp","stack":[[14,"chili_imp"]]},{"uid":10,"card":"lan_cub","stack":[[10,"lan_cub"]],"since":1}]},{"seat":1,"deck":[[54,"lucky_envelope"],[58,"festival_lan"],[50,"chili_imp"],[38,"lantern_firefly"],[48,"fire_energy"],[57,"fire_energy"],[30,"noodle_auntie"],[52,"fire_energy"],[31,"bamboo_basket"],[56,"wick_firefly"],[37,"ebony_chopsticks"],[55,"floating_market"],[46,"drum_lan"],[41,"fire_energy"],[59,"bamboo_basket"],[42,"fire_energy"],[45,"fire_energy"],[51,"fire_energy"],[43,"fire_energy"],[34,"noodle_auntie"],[36,"lan_cub"],[33,"fire_energy"]],"hand":[[35,"market_scale"]],"prizes":[[39,"drum_lan"],[49,"lantern_firefly"],[44,"fire_energy"]],"discard":[],"face_down":[],"playing":[],"active":{"uid":40,"card":"hearth_cat","stack":[[40,"hearth_cat"]]},"bench":[{"uid":47,"card":"wick_firefly","stack":[[47,"wick_firefly"]]},{"uid":32,"card":"lan_cub","stack":[[32,"lan_cub"]]},{"uid":53,"card":"hearth_cat","stack":[[53,"hearth_cat"]]}]}],"turn":1,"current":0,"stadium":null,"stadium_owner":0,"done":["attach"],"used":[],"bonus":0,"agenda":[],"outcome":{"winner":1,"reasons":["resign"]}}}','[0,"406cffc2d980",[{"kind":"choose","picks":[0,14]}]]
[1,"5104cd11dbe5",[{"kind":"choose","picks":[40,47,32,53]}]]
[0,"31c45f08c48b",[{"kind":"trainer","card":6}]]
[0,"5d09ac2996a6",[{"kind":"play","card":10}]]
[0,"b293acaa4019",[{"kind":"attach","card":9,"target":0}]]
[0,"(resign)",[{"kind":"resign"}]]
',1.7987392247720594406e+09,1.79873913471244239806e+09,NULL,1.79873913486006641385e+09);
INSERT INTO "matches" VALUES('6a0c635a0f6764b86f7e8581','queue','quick','{"seed": "fe57bc2139f486648c26c537c707dbabf9f72b88638d9563e14674c5dd0153eb", "decks": [{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}, {"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}]}',8,'{"players":["b5b1dba43e2925255cad87f6","5c5c5bede317cdeaf9769514"],"deadline":1798739226.0868344,"asked":[7,8],"missed":[0,0],"duel":{"version":1,"luck":{"key":"fe57bc2139f486648c26c537c707dbabf9f72b88638d9563e14674c5dd0153eb","drawn":117},"format":{"id":"quick","rules":{"deckSize":30,"copies":2,"hand":5,"bench":3,"prizes":3,"turnLimit":40,"weakness":2,"resistance":30,"openMulligans":false,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[0,"noodle_auntie"],[1,"lan_cub"],[20,"bamboo_basket"],[18,"fire_energy"],[12,"fire_energy"],[24,"market_scale"],[17,"lan_cub"],[22,"fire_energy"],[21,"fire_energy"],[8,"drum_lan"],[23,"lantern_firefly"],[11,"fire_energy"],[5,"noodle_auntie"],[9,"chili_imp"],[6,"fire_energy"],[14,"lantern_firefly"],[16,"bamboo_basket"],[13,"ebony_chopsticks"],[15,"festival_lan"],[3,"fire_energy"],[19,"wick_firefly"]],"hand":[[10,"fire_energy"],[28,"drum_lan"]],"prizes":[[29,"hearth_cat"],[27,"fire_energy"],[4,"lucky_envelope"]],"discard":[],"face_down":[],"playing":[],"active":{"uid":2,"card":"hearth_cat","stack":[[2,"hearth_cat"]],"energy":[[7,"fire_energy"]]},"bench":[{"uid":25,"card":"wick_firefly","stack":[[25,"wick_firefly"]]}]},{"seat":1,"deck":[[56,"bamboo_basket"],[51,"lantern_firefly"],[52,"noodle_auntie"],[39,"lucky_envelope"],[41,"lantern_firefly"],[37,"hearth_cat"],[31,"fire_energy"],[32,"fire_energy"],[43,"fire_energy"],[50,"drum_lan"],[53,"wick_firefly"],[30,"ebony_chopsticks"],[54,"fire_energy"],[46,"noodle_auntie"],[57,"fire_energy"],[44,"bamboo_basket"],[59,"hearth_cat"],[42,"floating_market"],[47,"lan_cub"],[35,"lan_cub"]],"hand":[[58,"festival_lan"],[55,"fire_energy"],[49,"drum_lan"],[36,"fire_energy"]],"prizes":[[34,"wick_firefly"],[33,"market_scale"],[38,"fire_energy"]],"discard":[],"face_down":[],"playing":[],"active":{"uid":45,"card":"chili_imp","stack":[[45,"chili_imp"]],"energy":[[40,"fire_energy"],[48,"fire_energy"]],"damage":10},"bench":[]}],"turn":3,"current":1,"stadium":[26,"floating_market"],"stadium_owner":0,"done":["attach"],"used":[],"bonus":0,"agenda":[],"outcome":null}}','[0,"81e68139bf61",[{"kind":"choose","picks":[2,25]}]]
[1,"0fc805a14382",[{"kind":"choose","picks":[45]}]]
[1,"2bb6107329b7",[{"kind":"attach","card":40,"target":45}]]
[1,"e32afd81dcce",[{"kind":"pass"}]]
[0,"1463df933232",[{"kind":"attach","card":7,"target":2}]]
[0,"0ed7e0f2ee71",[{"kind":"trainer","card":26}]]
[0,"c871895f9554",[{"kind":"attack","attack":0}]]
[1,"10f9115f3957",[{"kind":"attach","card":48,"target":45}]]
',1.79873922608683443069e+09,1.79873913592885732648e+09,NULL,NULL);
INSERT INTO "matches" VALUES('f2f4281f385ab9deac9c83fc','ai','classic','{"seed": "c78126aa53e8e27aa5c06a3a740665c3441842645b3074058094b2ef4e617737", "decks": [{"lan_cub": 4, "drum_lan": 3, "festival_lan": 3, "wick_firefly": 3, "lantern_firefly": 2, "chili_imp": 3, "hotpot_ogre": 2, "hearth_cat": 2, "flame_tree_phoenix": 1, "bamboo_basket": 4, "lucky_envelope": 2, "market_scale": 2, "cyclo_ride": 1, "noodle_auntie": 4, "ferry_rower": 1, "scrap_collector": 2, "ebony_chopsticks": 2, "floating_market": 1, "fire_energy": 18}, {"coin_turtle": 4, "stele_turtle": 3, "golden_turtle": 3, "tin_egret": 3, "bronze_drum_bird": 2, "filter_owlet": 3, "gong_owl": 2, "scooter_pangolin": 2, "iron_horse": 1, "bamboo_basket": 4, "lucky_envelope": 2, "cyclo_ride": 1, "noodle_auntie": 4, "ferry_rower": 1, "scrap_collector": 1, "conical_hat": 3, "ebony_chopsticks": 2, "honeycomb_sandals": 1, "metal_energy": 18}]}',4,'{"players":["6c7ad37e6aada1db82206935",null],"deadline":1798740036.198801,"asked":[4,4],"missed":[0,0],"duel":{"version":1,"luck":{"key":"c78126aa53e8e27aa5c06a3a740665c3441842645b3074058094b2ef4e617737","drawn":237},"format":{"id":"classic","rules":{"deckSize":60,"copies":4,"hand":7,"bench":5,"prizes":6,"turnLimit":100,"weakness":2,"resistance":30,"openMulligans":true,"wins":["prizes","creatures","deck"]}},"sides":[{"seat":0,"deck":[[59,"bamboo_basket"],[50,"lan_cub"],[53,"festival_lan"],[26,"ferry_rower"],[47,"lan_cub"],[6,"flame_tree_phoenix"],[14,"fire_energy"],[30,"hotpot_ogre"],[27,"wick_firefly"],[43,"festival_lan"],[21,"scrap_collector"],[39,"fire_energy"],[52,"ebony_chopsticks"],[38,"wick_firefly"],[3,"lantern_firefly"],[36,"lantern_firefly"],[54,"bamboo_basket"],[13,"fire_energy"],[20,"fire_energy"],[44,"cyclo_ride"],[48,"floating_market"],[58,"fire_energy"],[46,"lucky_envelope"],[0,"fire_energy"],[16,"hotpot_ogre"],[41,"wick_firefly"],[51,"scrap_collector"],[17,"noodle_auntie"],[9,"lan_cub"],[37,"bamboo_basket"],[22,"fire_energy"],[12,"fire_energy"],[31,"hearth_cat"],[55,"chili_imp"],[25,"lucky_envelope"],[49,"noodle_auntie"],[24,"chili_imp"],[42,"chili_imp"],[23,"fire_energy"],[45,"drum_lan"],[33,"bamboo_basket"],[2,"fire_energy"],[34,"fire_energy"],[28,"fire_energy"],[40,"fire_energy"],[32,"lan_cub"]],"hand":[[7,"market_scale"],[5,"ebony_chopsticks"],[11,"fire_energy"],[35,"fire_energy"],[57,"fire_energy"],[56,"drum_lan"],[18,"fire_energy"]],"prizes":[[10,"fire_energy"],[1,"drum_lan"],[15,"festival_lan"],[29,"noodle_auntie"],[19,"market_scale"],[8,"noodle_auntie"]],"discard":[],"face_down":[],"playing":[],"active":{"uid":4,"card":"hearth_cat","stack":[[4,"hearth_cat"]]},"bench":[]},{"seat":1,"deck":[[71,"metal_energy"],[119,"bamboo_basket"],[113,"noodle_auntie"],[70,"noodle_auntie"],[102,"bronze_drum_bird"],[88,"gong_owl"],[115,"scrap_collector"],[79,"coin_turtle"],[101,"stele_turtle"],[62,"filter_owlet"],[117,"scooter_pangolin"],[93,"metal_energy"],[104,"noodle_auntie"],[108,"iron_horse"],[91,"metal_energy"],[60,"coin_turtle"],[72,"metal_energy"],[66,"golden_turtle"],[61,"metal_energy"],[73,"ferry_rower"],[64,"tin_egret"],[111,"noodle_auntie"],[74,"lucky_envelope"],[90,"golden_turtle"],[110,"conical_hat"],[81,"stele_turtle"],[86,"ebony_chopsticks"],[82,"metal_energy"],[112,"ebony_chopsticks"],[83,"metal_energy"],[107,"coin_turtle"],[80,"conical_hat"],[76,"lucky_envelope"],[105,"bronze_drum_bird"],[75,"filter_owlet"],[96,"tin_egret"],[78,"filter_owlet"],[100,"bamboo_basket"],[87,"scooter_pangolin"],[95,"golden_turtle"],[89,"bamboo_basket"],[116,"metal_energy"],[85,"metal_energy"],[77,"bamboo_basket"],[99,"stele_turtle"],[103,"cyclo_ride"]],"hand":[[114,"metal_energy"],[109,"metal_energy"],[67,"metal_energy"],[68,"metal_energy"],[65,"metal_energy"],[92,"metal_energy"]],"prizes":[[94,"honeycomb_sandals"],[69,"gong_owl"],[98,"coin_turtle"],[84,"metal_energy"],[106,"conical_hat"],[97,"metal_energy"]],"discard":[],"face_down":[],"playing":[],"active":{"uid":63,"card":"tin_egret","stack":[[63,"tin_egret"]],"energy":[[118,"metal_energy"]]},"bench":[]}],"turn":2,"current":0,"stadium":null,"stadium_owner":0,"done":[],"used":[],"bonus":0,"agenda":[],"outcome":null}}','[1,"",[{"kind":"choose","picks":[63]}]]
[0,"aba9e5d73d6f",[{"kind":"choose","picks":[4]}]]
[1,"",[{"kind":"attach","card":118,"target":63}]]
[1,"",[{"kind":"pass"}]]
',1.79874003619880104068e+09,1.79873913613009357454e+09,'medium',NULL);
CREATE TABLE purchases (
	account_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	cards JSON NOT NULL, 
	PRIMARY KEY (account_id, id), 
	CONSTRAINT fk_purchases_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "purchases" VALUES('b5b1dba43e2925255cad87f6','first','[{"card": "lucky_envelope", "new": false, "coins": 0}, {"card": "shoot_nymph", "new": false, "coins": 0}, {"card": "bowl_carp", "new": false, "coins": 0}, {"card": "coracle_crab", "new": false, "coins": 0}, {"card": "festival_lan", "new": false, "coins": 0}]');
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
INSERT INTO "seats" VALUES('6721c2f0d876189475f13740',0,'b5b1dba43e2925255cad87f6','won','prizes',30);
INSERT INTO "seats" VALUES('cad20b8195d2104d238d56a4',0,'b5b1dba43e2925255cad87f6','won','resign',60);
INSERT INTO "seats" VALUES('b7296d040b3808a5d2824fb6',1,'5c5c5bede317cdeaf9769514','won','resign',60);
INSERT INTO "seats" VALUES('b7296d040b3808a5d2824fb6',0,'b5b1dba43e2925255cad87f6','lost','resign',0);
INSERT INTO "seats" VALUES('6a0c635a0f6764b86f7e8581',1,'5c5c5bede317cdeaf9769514',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6a0c635a0f6764b86f7e8581',0,'b5b1dba43e2925255cad87f6',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f2f4281f385ab9deac9c83fc',0,'6c7ad37e6aada1db82206935',NULL,NULL,NULL);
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
INSERT INTO "sign_ins" VALUES('5d5dd7f05b99797ba28ed3e2ca7bfd847d742842ca56590a8a5d8286d44c6750','{"code_verifier": "SveQhlAYHxJUrOujjI9MTooAGABPmfKjwbz8u0071xHA8pZP", "nonce": "Vrvtr5qqkuDiND8R6THG", "url": "http://provider.invalid/authorize?response_type=code&client_id=pho&redirect_uri=http%3A%2F%2F127.0.0.1%3A36971%2Fapi%2Fauth%2Foidc%2Fcallback&scope=openid+profile&state=cXdaOs0BvDonZmcdC564PCw9h3ZMT9&nonce=Vrvtr5qqkuDiND8R6THG&code_challenge=LWf73EMVGtLV4BLo66mU4sWJfidZQvRC1ZRLqONQIPM&code_challenge_method=S256", "state": "cXdaOs0BvDonZmcdC564PCw9h3ZMT9", "return_to": "http://127.0.0.1:8000/", "callback": "http://server.invalid/api/auth/oidc/callback"}',1.79873973265315842623e+09,'cXdaOs0BvDonZmcdC564PCw9h3ZMT9',NULL,NULL,NULL);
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
INSERT INTO "tickets" VALUES('b5c43e985eed82e1fa0c8dd0','quick','{"lan_cub": 2, "drum_lan": 2, "festival_lan": 1, "wick_firefly": 2, "lantern_firefly": 2, "chili_imp": 1, "hearth_cat": 2, "bamboo_basket": 2, "lucky_envelope": 1, "market_scale": 1, "noodle_auntie": 2, "ebony_chopsticks": 1, "floating_market": 1, "fire_energy": 10}',1.79873913819171476363e+09,1.79874273819171476363e+09,'0fb3c16587b05bf7',NULL);
INSERT INTO "tickets" VALUES('49dc6d83c067e283e780461f','classic','{"lan_cub": 4, "drum_lan": 3, "festival_lan": 3, "wick_firefly": 3, "lantern_firefly": 2, "chili_imp": 3, "hotpot_ogre": 2, "hearth_cat": 2, "flame_tree_phoenix": 1, "bamboo_basket": 4, "lucky_envelope": 2, "market_scale": 2, "cyclo_ride": 1, "noodle_auntie": 4, "ferry_rower": 1, "scrap_collector": 2, "ebony_chopsticks": 2, "floating_market": 1, "fire_energy": 18}',1.79873913820558190349e+09,1.79873914357517957689e+09,NULL,'m9W4qH1NDTa8hfxfAAAH');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('ca3e8e9a3df6a6adf21e1192dd58f2bcb64d765f3d21bcb54e7ad0271133e278','b5b1dba43e2925255cad87f6',1.80133113153650116925e+09);
INSERT INTO "tokens" VALUES('38e1b00be7730afebc8c539c8a852bd8f79a7eac9e6394dfa688a4f56da3b731','5c5c5bede317cdeaf9769514',1.80133113164849543571e+09);
INSERT INTO "tokens" VALUES('def486f9c6d59c58fbb125eb455dcd1ee2d86f52e5ee8b5e6a6ba41f627c364d','b5c43e985eed82e1fa0c8dd0',1.80133113172335934636e+09);
INSERT INTO "tokens" VALUES('ce973ebafa7f307288b306e35f598974b264f539d1b3c1c4762e426ff74d4f07','49dc6d83c067e283e780461f',1.80133113180532884595e+09);
INSERT INTO "tokens" VALUES('e2b65103da3403009d507a3b7c386dfa423f7ac51c275a4c77778212b71ffd7d','6c7ad37e6aada1db82206935',1.80133113238681244853e+09);
INSERT INTO "tokens" VALUES('c99a976d1f36fa7c1cd07208f36ae9f7a9a98a44992bdc8dbe2ec1eb5fa67dd8','3b3237c0153c71e4c4e06b40',1.80133113257425546641e+09);
CREATE INDEX ix_tokens_account_id ON tokens (account_id);
CREATE INDEX ix_matches_ended_at ON matches (ended_at);
CREATE INDEX ix_seats_account_id ON seats (account_id);
COMMIT;
