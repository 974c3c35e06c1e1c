over-title = UNO का नतीजा
over-description = UNO का आपका पिछला गेम कैसा रहा।
