app-description = { match-name }、{ simon-name }和{ uno-name }。免费，可离线玩，老少皆宜。
the-three-games = 三款游戏
