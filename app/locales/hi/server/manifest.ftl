app-description = { match-name }, { simon-name } और { uno-name }। मुफ़्त, ऑफ़लाइन और हर उम्र के लिए।
the-three-games = तीनों गेम
