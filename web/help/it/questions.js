/** @type {import("../topics.js").Article} */
export default {
  title: "Domande frequenti",
  description:
    "Osteria è gratis? Le carte sono truccate? Come si installa su Android e iPhone, e dove restano i tuoi punteggi.",
  sections: [
    {
      id: "free",
      heading: "È gratis?",
      blocks: [
        "Sì, tutto. Niente pubblicità, niente da comprare, nessun account. Osteria è software libero, con licenza MIT.",
      ],
    },
    {
      id: "rigged",
      heading: "Le carte sono truccate?",
      blocks: [
        "No. Il mazzo si mescola a caso una volta sola, prima di dare le carte, e allo stesso modo a ogni livello. Il computer vede solo quello che vedrebbe una persona al suo posto: mai le tue carte, mai il mazzo. Ai livelli più alti gioca meglio, tutto qui.",
        "In parte puoi controllarlo tu. Prima che si giochi la prima carta, Osteria può mostrarti l’*impronta* del mazzo: un codice calcolato dall’ordine delle carte, che non ne svela nessuna. Alla fine rivela l’ordine e lo confronta con l’impronta e con le carte che hai ricevuto.",
        "Questo dimostra una cosa sola: *il mazzo non è cambiato durante la partita*. Non dimostra come è stato mescolato. Per quello guarda nelle Statistiche la tua quota di briscole e di punti ricevuti. I periodi sfortunati sono normali, ma su tante partite dovrebbe avvicinarsi alla metà.",
      ],
    },
    {
      id: "android",
      heading: "Come si installa su Android?",
      blocks: [
        {
          steps: [
            "Apri Osteria con Chrome.",
            "Tocca *Installa* nella schermata iniziale di Osteria. Se non c’è, apri il menu ⋮ del browser e scegli *Aggiungi a schermata Home* o *Installa app*.",
            "Conferma. L’icona compare tra le tue app.",
          ],
        },
        "Dopo il primo caricamento completo, Osteria funziona anche senza rete. La connessione serve solo per giocare online.",
      ],
    },
    {
      id: "ios",
      heading: "Come si installa su iPhone o iPad?",
      blocks: [
        {
          steps: [
            "Apri Osteria con Safari.",
            "Tocca *Condividi*, il quadrato con la freccia in su. Può trovarsi dentro il menu •••.",
            "Scorri, scegli *Aggiungi alla schermata Home* e poi tocca *Aggiungi*.",
          ],
        },
        "Aprila una prima volta dalla nuova icona mentre c’è rete. L’app installata tiene i punteggi separati da quelli di Safari: per portarli con te, prima esportali e poi importali lì.",
      ],
    },
    {
      id: "scores",
      heading: "Dove restano i miei punteggi?",
      blocks: [
        "*Solo su questo dispositivo*, in questo browser, insieme alle impostazioni e alle partite lasciate a metà. Non vengono mandati da nessuna parte e non passano da soli a un altro telefono.",
        "Se cancelli i dati del browser, o chiudi una finestra in incognito, si perdono. Safari può anche cancellare i dati di un sito che non apri da un po’, se non l’hai installato.",
        "Per tenerne una copia o cambiare dispositivo, *esportali* in un file dalle Impostazioni, poi *importa* quel file dall’altra parte.",
      ],
    },
    {
      id: "spelling",
      heading: "Machiavelli o Macchiavelli?",
      blocks: [
        "*Machiavelli, con una c sola*, come Niccolò Machiavelli, il fiorentino che scrisse Il Principe. In tanti scrivono Macchiavelli, ma il gioco è lo stesso.",
      ],
    },
  ],
};
