/** @type {import("../topics.js").Article} */
export default {
  title: "How to play Briscola",
  description:
    "The rules of Briscola for two, three and four, with pictures: the deal, tricks, card values, signs, strategy and playing online.",
  sections: [
    {
      id: "goal",
      heading: "The goal",
      blocks: [
        "Take tricks with valuable cards in them. The deck holds 120 points: *61 win*, and 60–60 is a draw. It does not matter how many tricks you take, only what is in them.",
        "The Italian deck has 40 cards in four suits. Each suit runs from the ace to the 7, then has three court cards.",
        {
          example: "suits",
          labels: ["Coins (denari)", "Cups (coppe)", "Swords (spade)", "Batons (bastoni)"],
          caption: "The four aces of the Neapolitan deck.",
        },
        {
          example: "courts",
          labels: ["Knave (Fante)", "Knight (Cavallo)", "King (Re)"],
          caption: "The knave is on foot, the knight rides, and the king wears the crown.",
        },
        "On Briscola’s start screen or in Settings you can also choose Piacentine, Sicilian, Trevisane or French cards. In Sicily the knave is the Donna, or maid, and batons are mazze, or clubs. With French cards, coins become diamonds, cups hearts, swords spades and batons clubs. The knave becomes the jack, and the knight the queen.",
      ],
    },
    {
      id: "deal",
      heading: "The deal and the briscola",
      blocks: [
        "Each player gets three cards. The next one is turned up and left half under the stock. Its suit is trumps, *the briscola*, for the whole deal, and it will be the last card drawn.",
        {
          example: "deal",
          labels: ["Your hand", "The stock and the briscola"],
          caption: "Here, and in every example below, batons are trumps.",
        },
        {
          list: [
            "◆ Nobody may exchange a card for the face-up briscola.",
            "◆ The first lead alternates from deal to deal.",
            "◆ A game is a single deal, unless you choose a match: the first to win two deals takes it, and a draw counts for nobody.",
          ],
        },
      ],
    },
    {
      id: "trick",
      heading: "Playing a trick",
      blocks: [
        {
          steps: [
            "One player leads a card and the other answers. *Any card will do*: nobody has to follow suit.",
            "If a trump was played, the higher trump takes the trick. If not, the higher card of the suit led does.",
            "The winner takes both cards, draws first and leads to the next trick. The loser draws second.",
          ],
        },
        {
          example: "tricks",
          labels: [
            "Same suit: the king is higher, and takes 4 points.",
            "Different suits, no trump: the 4 was led, and takes 11 points.",
            "The smallest trump beats an ace, and takes 11 points.",
            "Two trumps: the 3 is higher, and takes 14 points.",
          ],
          caption: "The card on the left was led. The raised card takes the trick.",
        },
        "When the stock runs out, you play the three cards left in your hand. All 20 tricks are played, and then the points are counted.",
        {
          list: [
            "◆ A played card is never taken back.",
            "◆ Giving up counts as a loss once you have played a card, or once a match is under way.",
          ],
        },
      ],
    },
    {
      id: "values",
      heading: "Strength and values",
      blocks: [
        "The ace is the strongest card, and *the 3 comes second*, above the king. Aces and threes are the *carichi*, the loaded cards. Those worth nothing are *scartini*, or lisci.",
        {
          example: "strength",
          labels: ["11", "10", "4", "3", "2", "0 points"],
          caption:
            "From strongest to weakest, with their points: ace, 3, king, knight, knave, 7, 6, 5, 4, 2.",
        },
      ],
    },
    {
      id: "strategy",
      heading: "Strategy",
      blocks: [
        { subheading: "When a trick is worth a trump" },
        "Trump an ace or a three almost always, with the lowest trump you have. A king or a knight may be worth a small trump if you hold another. An empty trick is seldom worth one, unless your only other choice is to give away a carico.",
        { subheading: "Throw scartini" },
        "When there is nothing to win, lose the trick with a card worth nothing. The other player then has to lead again, and playing second is the better place to be.",
        {
          example: "spending",
          labels: [
            "10 points: well worth a small trump.",
            "0 points: throw a scartino and let it go.",
          ],
          caption: "Spend trumps where the points are.",
        },
        { subheading: "Lead low" },
        "Lead a scartino that is not a trump. A carico that you lead is likely to be trumped. Keep it until its suit is led to you: played second, and higher, it cannot be caught.",
        {
          example: "banking",
          labels: ["The ace goes on top of the 4: 11 points, safe."],
          caption: "Italians call this strozzare.",
        },
        { subheading: "Remember the aces and threes" },
        "These eight cards hold 84 of the 120 points, so notice which have gone. Once both carichi of a suit are out, it is a safer suit to lead.",
        {
          example: "carichi",
          labels: ["The aces: 44 points", "The threes: 40 points"],
          caption: "If you count nothing else, count these.",
        },
        "Watch the last draw too. Whoever *loses* that trick gets the face-up briscola: if it is a good one, losing on purpose may pay.",
      ],
    },
    {
      id: "more",
      heading: "Three or four players",
      blocks: [
        "Choose the number of players above *Play*. Play runs anticlockwise. The highest trump takes the trick, or else the highest card of the suit led. Its winner draws first, and then the others in turn.",
        {
          list: [
            "*Three* play each for themselves, without the 2 of cups, for 13 tricks. The most points win.",
            "◆ Those who tie for the most draw, and a third with fewer loses.",
            "*Four* play in partnerships, sitting opposite, and pool their points over 10 tricks. The difficulty that you choose is your opponents’: your partner always plays well.",
          ],
        },
        { subheading: "Playing with a partner" },
        "When your partner is sure to take the trick, load it with a carico. When an opponent has yet to play, throw a scartino. Do not trump a trick that is already your side’s.",
        { subheading: "Signs" },
        "After the first trick your partner’s face tells you what they hold, and the words appear beside it. Once the stock is gone you see their cards. The signs vary from region to region; these are ours:",
        {
          list: [
            "*Lips as for a kiss*: the ace of trumps.",
            "*Mouth twisted to one side*: the three.",
            "*Eyes up*: the king.",
            "*One shoulder lifted*: the knight.",
            "*Tip of the tongue*: the knave.",
            "*Thumb rubbed on forefinger*: a small trump.",
            "*Eyes squeezed shut*: no trumps.",
            "*Cheeks puffed*: a carico of another suit.",
            "◆ Signs are made automatically, are always true, and are seen by the partner alone. Turn them off on the start screen for a silent game.",
          ],
        },
      ],
    },
    {
      id: "coach",
      heading: "Learning and advice",
      blocks: [
        {
          list: [
            "*Learn to play*, on the start screen, takes you through your first tricks. Choose four players to find *Partners and signs* beside it.",
            "*Hint* points at a good card, and says why. It sees only what you can.",
            "*Review*, after a deal, shows how your chances went, trick by trick.",
            "To play a card, tap it or push it toward the table.",
            "With *Several people, one device*, any seat can be a person. The cards are hidden while you pass the phone.",
          ],
        },
      ],
    },
    {
      id: "online",
      heading: "Playing online",
      blocks: [
        "You need a connection, but no account. A nickname is optional.",
        {
          list: [
            "*Play online* seats you with the next people who are looking for the same game.",
            "*Invite a friend* opens a private table. Send the link, show the QR code, or read out the short code.",
            "If you reload the page, lock your phone or lose the signal, your seat is kept. Come back and the deal goes on.",
            "Among strangers there is a clock: usually a minute away, or two without a move. After that your opponent may claim the win, or at a larger table give your seat to the computer. A private table has no clock.",
            "You can send a few fixed reactions, mute the others’, and ask for a rematch. There is no chat, and there are no hints during the deal.",
          ],
        },
        "The server shuffles and checks every move, and sends each player only the cards that they may see. Online results are counted apart from games against the computer.",
      ],
    },
  ],
};
