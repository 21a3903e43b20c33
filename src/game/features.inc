// The game's features: one for each folder here. Their handlers run in this order, and a feature
// may use only those above it.
FEATURE(add_objects_feature)
FEATURE(add_character_feature)
FEATURE(add_movement_feature)
FEATURE(add_chat_feature)
FEATURE(add_prompts_feature)
FEATURE(add_inventory_feature)
FEATURE(add_selection_feature)
FEATURE(add_use_feature)
FEATURE(add_combat_feature)
FEATURE(add_appraisal_feature)
FEATURE(add_death_feature)
FEATURE(add_interaction_feature)
