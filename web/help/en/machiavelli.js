/** @type {import("../topics.js").Article} */
export default {
  title: "How to play Machiavelli",
  description:
    "The rules of Machiavelli, the Italian rummy where you rearrange the table: sets, runs, a worked example, scoring, and how it differs from Burraco and Scala 40.",
  sections: [
    {
      id: "quick",
      heading: "Quick rules",
      blocks: [
        {
          steps: [
            "You start with 13 cards. *The first to lay them all wins.*",
            "On your turn, lay sets and runs, or add cards to those on the table.",
            "You may take the table apart and rebuild it as you like, as long as every card ends up in a legal meld.",
            "Press *Pass* to end your turn. If you laid nothing, you draw a card.",
          ],
        },
        {
          example: "melds",
          labels: ["A set: one rank, different suits", "A run: one suit, in sequence"],
          caption: "A meld has at least three cards.",
        },
      ],
    },
    {
      id: "melds",
      heading: "Full rules: cards and melds",
      blocks: [
        "The game uses two decks of 52 cards with no jokers, so there are two of every card. Each player gets 13, and the rest are the stock. Nothing is ever discarded.",
        {
          list: [
            "A *set* is 3 or 4 cards of one rank, all of different suits.",
            "A *run* is 3 to 13 cards of one suit, in sequence.",
            "◆ The ace is low (A-2-3) or high (Q-K-A). A run never turns the corner.",
          ],
        },
        {
          example: "legal",
          labels: ["A set of four", "Ace low", "Ace high"],
          caption: "These are legal.",
        },
        {
          example: "illegal",
          labels: ["Hearts twice", "Mixed suits", "Round the corner"],
          caption: "These are not.",
        },
      ],
    },
    {
      id: "turn",
      heading: "Full rules: your turn",
      blocks: [
        "From your very first turn you may do any of these, as often as you like and in any order:",
        {
          list: [
            "*Lay* a new meld.",
            "*Add* cards to any meld on the table, whoever laid it. Italians say attaccare.",
            "*Take* cards out of any melds, to use elsewhere. A card from the table waits in your hand, marked, and must go back before the turn ends.",
          ],
        },
        "A meld that is not legal just now is *open*. *Pass* ends your turn, but not while a meld is open or you hold a card from the table. If you laid no card of your own, you draw one. You may pass even when you could have laid.",
        "In a muddle? *Undo* puts the table and your hand back as they were when the turn began, with no penalty.",
        { subheading: "The finer points" },
        {
          list: [
            "◆ You may start a meld with one or two cards, or leave a gap in a run: it is open until you complete it. A card that could never fit, such as a suit twice in a set, is refused at once.",
            "◆ Taking a card from inside a run splits it if both halves are legal. Otherwise it stays one open meld, until the card is back or every part is legal.",
            "◆ Putting the second copy of a card into a run splits it at that card. A part that is too short is open.",
          ],
        },
        {
          example: "splitting",
          labels: ["This run, with your 6…", "…becomes this…", "…and this."],
          caption: "One card laid, and two runs where there was one.",
        },
        {
          list: [
            "◆ Rearranging alone is not laying: the new table stands, but you draw.",
            "◆ The two copies of a card count as the same. If you hold your own 7 of hearts and one from the table, putting down either only pays back the table’s.",
            "A card that you lay and take up again in the same turn is yours again.",
            "With two players, melds are shown as yours or the other’s by who started them. It makes no difference to play.",
          ],
        },
      ],
    },
    {
      id: "example",
      heading: "A rearrangement, step by step",
      blocks: [
        "You hold two fives, and need a third. There is one on the table, but its run cannot spare it. Or can it?",
        {
          example: "before",
          labels: ["On the table", "On the table", "Your hand"],
          caption: "1. The turn begins.",
        },
        {
          example: "during",
          labels: ["Open: too short", "Not yet touched", "Your new set"],
          caption: "2. Take the 5 of hearts and lay it with your fives. You cannot pass yet.",
        },
        {
          example: "after",
          labels: ["A run again", "Still a set", "Your new set"],
          caption:
            "3. Move the 8 of hearts over to the run. Everything is legal: pass, with only the king left in your hand.",
        },
      ],
    },
    {
      id: "scoring",
      heading: "Scoring",
      blocks: [
        "When your hand is empty and the table is legal, you go out at once, with no need to pass. You score the value of the other player’s cards, plus a bonus.",
        "◆ An ace is worth 11; a jack, queen or king 10; any other card its number. The bonus is 10.",
        {
          example: "scoring",
          labels: ["11 + 10 + 7 + 3 = 31"],
          caption: "If the computer is left with these, you score 31 and the bonus: 41.",
        },
        {
          list: [
            "◆ When the stock is empty, play goes on without drawing. If both players then pass in a row without laying, the hand worth less wins and scores the difference, with no bonus. Equal values draw.",
            "◆ The first turn alternates from hand to hand. Scores add up over a match, which lasts until you start another.",
            "◆ Giving up counts as a loss once you have moved, or once a match is under way. The other player scores the cards that you held when your turn began.",
          ],
        },
      ],
    },
    {
      id: "house",
      heading: "More players, and house rules",
      blocks: [
        "Two to six can play, clockwise. Whoever goes out scores all the other hands, plus the bonus. If the stock runs out and everyone passes, the lowest hand scores its difference from each of the others.",
        "Every family has its own rules. Choose yours under *House rules* on the start screen: they are remembered, and shown at the table.",
        {
          list: [
            "*15 cards* each, in place of 13. Six players always get 13.",
            "*Jokers*, two or four. On the table a joker stands for one named card, and moves from meld to meld as that card. Left in a hand, it is worth 25.",
            "Lay the card that a joker stands for, and the joker is free. It must go back to the table in that turn, as any card you like.",
            "◆ A meld may hold any number of jokers.",
            "*K-A-2*: a run may go on past the ace, up to 13 cards.",
            "◆ *Drawing two or three* cards makes a shorter hand. *Quick hand* is drawing three.",
            "◆ *Having to lay*: while the stock lasts you may not pass if you hold a whole meld, or a card that goes straight on one. Jokers do not count.",
            "◆ *A target* of 100, 250 or 500 points ends the match.",
          ],
        },
      ],
    },
    {
      id: "controls",
      heading: "Moving the cards",
      blocks: [
        "*Learn to play*, on Machiavelli’s first screen, lets you try these moves.",
        {
          list: [
            "*To lay or add*, tap your cards, then a meld or *New meld*. The places that take them light up. You can drag them too.",
            "*To take a card*, tap it on the table while none of yours is selected.",
            "*Split* cuts a run in two: press it, then tap the card that is to start the second part.",
            "*Join* makes two melds into one: press it, then tap one and the other.",
            "*To draw*, press *Pass* or tap the deck.",
            "*Step back* takes back your last move, and *Undo* the whole turn.",
          ],
        },
        { subheading: "If you are stuck" },
        {
          list: [
            "*Hint* says how many cards you could lay. Press it again to see which, and once more to see how. When it is wiser to keep some cards, *Why?* gives the reason.",
            "*Review*, after a hand, shows the turns where you could have laid more.",
            "Playing with real cards? Enter them in *Solve my table* to see the best move.",
          ],
        },
      ],
    },
    {
      id: "cousins",
      heading: "How it differs from Burraco and Scala 40",
      blocks: [
        "All three are games of sets and runs, played with two decks. But only in Machiavelli may you *take apart what is already on the table*. It also has no discard pile, and you draw only when you lay nothing.",
        { subheading: "If you know Burraco" },
        {
          list: [
            "There are no pinelle: a 2 is just a 2.",
            "There is no pozzetto to take, and you need no meld of seven cards to go out.",
            "The melds belong to everyone, and earn no points. A set cannot repeat a suit.",
          ],
        },
        { subheading: "If you know Scala 40" },
        {
          list: [
            "You need no 40 points to open: you may lay, or add to a meld, from your first turn.",
            "There is no last card to discard when you go out.",
            "Points go to the winner, so a high score is a good one.",
          ],
        },
      ],
    },
  ],
};
