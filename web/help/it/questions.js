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
        "Questo dimostra una cosa sola: *il mazzo non è cambiato durante la partita*. Non dimostra come è stato mescolato. Per quello guarda nelle Statistiche la tua quota di briscole e di punti ricevuti. I periodi sfortunati sono normali, ma su tante partite dovrebbe avvicinarsi alla metà, o a un terzo se si gioca in tre.",
      ],
    },
    {
      id: "online",
      heading: "Come si gioca online con altre persone?",
      blocks: [
        "Scegli il gioco, il numero di giocatori e le regole, come faresti contro il computer. Serve la connessione, ma non un account. Soprannome e ritratto sono facoltativi.",
        {
          list: [
            "*Gioca online* ti fa sedere con sconosciuti che hanno scelto le stesse regole. Se non ne arrivano abbastanza, i posti liberi possono andare al computer.",
            "*Invita un amico* apre un tavolo tutto tuo. Manda il link, mostra il codice QR o detta il codice. Le carte si danno quando i posti sono tutti occupati, o quando tocchi *Comincia*, che dà quelli liberi al computer.",
            "Prima di cominciare, con *Cambia* accanto a un posto formi le coppie, scegli il livello del computer o togli un ospite.",
          ],
        },
        "Tra sconosciuti si gioca a tempo: di solito un minuto di assenza, o due senza giocare (cinque a Machiavelli). Dopo, l’avversario può chiedere la vittoria; se si è in più di due, il posto può passare al computer.",
        "Non ci sono chat né consigli: solo qualche reazione già pronta e le chiamate al compagno. Il server mescola, controlla ogni giocata e manda a ciascuno solo le carte che può vedere.",
      ],
    },
    {
      id: "table",
      heading: "Possiamo ritrovarci ogni settimana allo stesso tavolo?",
      blocks: [
        "Sì. Un tavolo tuo conserva link, nome, regole e punteggio per 90 giorni dall’ultima partita. Lo trovi nella prima schermata, sotto *I tuoi tavoli*, dove vedi anche se tocca a te. Tra una partita e l’altra il capotavola può cambiare gioco e giocatori.",
        "Non c’è limite di tempo. Se qualcuno deve alzarsi, potete aspettarlo o toccare *Fai giocare il computer* finché non torna. Se il capotavola se ne va, lo diventa un altro.",
      ],
    },
    {
      id: "device",
      heading: "Posso continuare da un altro telefono o browser?",
      blocks: [
        "Sì. Al tavolo apri il menu e scegli *Continua su un altro dispositivo*. Sull’altro tocca *Ho un codice* e scrivi il codice che compare.",
        "Se non hai più sottomano il primo, apri il link del tavolo: chi sta giocando può ridarti il posto. Il link da solo non mostra mai le carte di nessuno.",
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
