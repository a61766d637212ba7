/** @type {import("../topics.js").Article} */
export default {
  title: "Common questions",
  description:
    "Is Osteria free? Is it rigged? How to install it on Android and iPhone, and where your scores are kept.",
  sections: [
    {
      id: "free",
      heading: "Is it free?",
      blocks: [
        "Yes, all of it. There are no adverts, nothing to buy and no account. Osteria is free software, under the MIT licence.",
      ],
    },
    {
      id: "rigged",
      heading: "Is it rigged?",
      blocks: [
        "No. The deck is shuffled at random once, before the deal, in the same way at every level. The computer sees only what a person in its seat would see: never your hand, and never the stock. The harder levels just play better.",
        "You can check part of this yourself. Before the first card is played, Osteria can show a *fingerprint* of the deck: a code worked out from the order of the cards, which gives none of them away. Afterwards it reveals the order, and checks it against the fingerprint and the cards that you were dealt.",
        "This proves one thing: *the deck did not change during play*. It does not prove how the deck was shuffled. For that, look in History at your share of the trumps and points dealt. Runs of bad luck are normal, but over many games your share should come close to half, or a third when three play.",
      ],
    },
    {
      id: "online",
      heading: "How do I play with other people online?",
      blocks: [
        "Choose the game, the number of players and any house rules, as you would against the computer. You need a connection, but no account. A nickname and a portrait are optional.",
        {
          list: [
            "*Play online* seats you with strangers who chose the same. If too few come, the computer can take the empty seats.",
            "*Invite a friend* opens a table of your own. Send the link, show the QR code, or read out the code. The cards are dealt when every seat is taken, or when you press *Start*, which gives the free seats to the computer.",
            "Before that, *Change* beside a seat lets you arrange partners, choose the computer’s level, or remove a guest.",
          ],
        },
        "Among strangers there is a clock: usually a minute away, or two without a move (five in Machiavelli). After that your opponent may claim the win, or at a larger table give your seat to the computer.",
        "There is no chat and there are no hints, only a few fixed reactions and the partners’ calls. The server shuffles, checks every move, and sends each player only the cards that they may see.",
      ],
    },
    {
      id: "table",
      heading: "Can we keep the same table every week?",
      blocks: [
        "Yes. A table of your own keeps its link, name, rules and score for 90 days after its last game. It is under *Your tables* on the home screen, which also shows where it is your turn. Between games, the host can change the game and the players.",
        "It has no clock. If someone is called away, wait for them, or tap *Let the computer play* until they are back. If the host leaves, someone else becomes host.",
      ],
    },
    {
      id: "device",
      heading: "Can I go on from another phone or browser?",
      blocks: [
        "Yes. At the table, open the menu and choose *Continue on another device*. Type that code on the other one, under *I have a code*.",
        "If the first device is out of reach, open the table’s link: whoever is at the table can give you your seat back. The link alone never shows anyone’s cards.",
      ],
    },
    {
      id: "android",
      heading: "How do I install it on Android?",
      blocks: [
        {
          steps: [
            "Open Osteria in Chrome.",
            "Tap *Install* on Osteria’s home screen. If it is not there, open the browser’s ⋮ menu and choose *Add to Home screen* or *Install app*.",
            "Confirm. The icon appears among your apps.",
          ],
        },
        "Once it has loaded fully, Osteria works with no connection. Only online games need one.",
      ],
    },
    {
      id: "ios",
      heading: "How do I install it on an iPhone or iPad?",
      blocks: [
        {
          steps: [
            "Open Osteria in Safari.",
            "Tap *Share*, the square with an arrow pointing up. It may be inside the ••• menu.",
            "Scroll down, choose *Add to Home Screen*, then tap *Add*.",
          ],
        },
        "Open it once from the new icon while you are connected. The installed app keeps its scores apart from Safari’s: to bring yours along, export them first and import them there.",
      ],
    },
    {
      id: "scores",
      heading: "Where are my scores kept?",
      blocks: [
        "*On this device only*, in this browser, with your settings and unfinished games. They are not sent anywhere, and they do not follow you to another phone by themselves.",
        "Clearing the browser’s data erases them, and so does closing a private window. Safari may also clear a site that you have not opened for a while, unless you install it.",
        "To keep a copy or to move to another device, *export* them to a file in Settings, then *import* that file on the other side.",
      ],
    },
    {
      id: "spelling",
      heading: "Machiavelli or Macchiavelli?",
      blocks: [
        "*Machiavelli, with one c*, like Niccolò Machiavelli, the Florentine who wrote The Prince. Many people write Macchiavelli, and they mean the same game.",
      ],
    },
  ],
};
