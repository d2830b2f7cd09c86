# Prints a ConfigFile or a JSON file as Godot sees it: godot3-server -s read.gd FILE
extends SceneTree

func _init():
	var path = OS.get_cmdline_args()[-1]
	var data = {}
	if path.ends_with(".json"):
		var file = File.new()
		file.open(path, File.READ)
		data = JSON.parse(file.get_as_text()).result
	else:
		var config = ConfigFile.new()
		if config.load(path) != OK:
			OS.exit_code = 1
		for section in config.get_sections():
			data[section] = {}
			for key in config.get_section_keys(section):
				data[section][key] = config.get_value(section, key)
	print("DATA ", JSON.print(data))
	quit()
