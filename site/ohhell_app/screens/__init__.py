"""One module a screen: its view, its actions and its dialogs. Each is imported when used."""
