# yaml-language-server: $schema=../../wastes.schema.json
# Stories that remember. Each sequel waits for a flag that an earlier choice has set.

stories:
  unsealed:
    title:
      ru: Клей отошёл
      en: The Seal Gives
    trigger: night
    when: { flags: [ took-letter ], daysSince: 3, items: { letter: 1 } }
    weight: 40
    scenes:
      start:
        text:
          ru: От сырости конверт раскрылся сам. Внутри листок и что-то тяжёлое, зашитое в уголок. Марта далеко, и никто никогда не узнает.
          en: The damp has opened the envelope for you. Inside is one sheet, and something heavy stitched into the corner. Marta is a long way off, and nobody would ever know.
        possibilities:
          - text:
              ru: Распороть уголок и прочесть
              en: Unpick the corner and read
            outcome:
              text:
                ru: Две пилюли и яблочные семечки. «Задержусь. Посади без меня». Листок расползается в пальцах, но забыть его не выйдет.
                en: Two pills and some apple pips. “May be late. Plant these without me.” The sheet comes apart in your fingers, but you will not forget it.
              lose: { letter: 1 }
              gain: { medicine: 2, seeds: 2 }
              set: [ read-letter ]
          - text:
              ru: Понять, что половина письма — для гонца
              en: Find that half of it is meant for the carrier
            fate: true
            outcome:
              text:
                ru: «Тому, кто донесёт». Пилюли и чертёж колодцев. Остальное вы заклеиваете не читая.
                en: "“To whoever brings this”: pills, and a sketch of the wells. You seal up the rest unread."
              gain: { medicine: 2 }
              reveal: 3
          - text:
              ru: Заклеить не глядя
              en: Seal it without looking
            outcome:
              text:
                ru: Вы прижимаете клапан камнем и спите лучше обычного.
                en: You weight the flap with a stone, and sleep better than usual.
              states: { fatigue: -1 }
