package bot

var duelVerbs = map[string]verb{}
