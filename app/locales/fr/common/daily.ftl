replace-daily-cost = Ta partie enregistrée est ton essai du jour. Si tu en lances une autre, il s’arrête au score actuel.
other-tab-daily-text = Tu ne peux en garder qu’une. La plus récente est ton essai du jour : si tu gardes celle-ci, il s’arrête au score actuel.
