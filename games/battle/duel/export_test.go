package duel

var ParseCell = parseCell
