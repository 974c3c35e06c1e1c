over-title = نتيجة UNO
over-description = نتيجتك الأخيرة في UNO.
