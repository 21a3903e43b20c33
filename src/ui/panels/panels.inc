// Every panel, by the function in this folder that makes it. Where Escape has a choice, it closes
// the later one first.
PANEL(make_inventory_panel)
PANEL(make_character_panel)
PANEL(make_titles_panel)
PANEL(make_loot_panel)
PANEL(make_shop_panel)
PANEL(make_book_panel)
PANEL(make_examine_panel)
PANEL(make_popup_panel)
PANEL(make_menu_panel)
PANEL(make_settings_panel)
