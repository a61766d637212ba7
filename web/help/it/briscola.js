/** @type {import("../topics.js").Article} */
export default {
  title: "Come si gioca a Briscola",
  description:
    "Le regole della Briscola in due, in tre e in quattro, illustrate: distribuzione, prese, valore delle carte, segni, strategia e gioco online.",
  sections: [
    {
      id: "goal",
      heading: "Lo scopo",
      blocks: [
        "Bisogna prendere le carte che valgono di più. Nel mazzo ci sono 120 punti: *con 61 si vince*, 60 a 60 è patta. Non conta quante prese fai, ma che cosa c’è dentro.",
        "Il mazzo ha 40 carte di quattro semi. Ogni seme va dall’asso al 7, più tre figure.",
        {
          example: "suits",
          labels: ["Denari", "Coppe", "Spade", "Bastoni"],
          caption: "I quattro assi delle carte napoletane.",
        },
        {
          example: "courts",
          labels: ["Fante", "Cavallo", "Re"],
          caption:
            "Il Fante, che molti chiamano Donna, è a piedi; il Cavallo è in sella; il Re ha la corona.",
        },
        "Nella schermata iniziale della Briscola o nelle Impostazioni puoi scegliere anche le piacentine, le siciliane, le trevisane o le francesi. In Sicilia il Fante è la Donna e i bastoni sono le mazze. Con le francesi i denari diventano quadri, le coppe cuori, le spade picche e i bastoni fiori; Fante, Cavallo e Re diventano J, Q e K.",
      ],
    },
    {
      id: "deal",
      heading: "Le carte e la briscola",
      blocks: [
        "Si danno tre carte a testa. La successiva si scopre e si infila per metà sotto il mazzo: il suo seme è *la briscola* per tutta la mano, e sarà l’ultima carta da pescare.",
        {
          example: "deal",
          labels: ["Le tue carte", "Il mazzo e la briscola"],
          caption: "Qui, e in tutti gli esempi che seguono, la briscola è bastoni.",
        },
        {
          list: [
            "◆ La briscola scoperta non si può scambiare con una propria carta.",
            "◆ Si comincia a turno, una mano per uno.",
            "◆ Si gioca una mano secca, a meno che tu non scelga la partita: la vince chi arriva per primo a due mani, e la patta non conta per nessuno.",
          ],
        },
      ],
    },
    {
      id: "trick",
      heading: "Chi prende",
      blocks: [
        {
          steps: [
            "Chi è di mano gioca per primo, l’altro risponde. *Va bene qualsiasi carta*: non c’è obbligo di rispondere al seme.",
            "Se in tavola c’è briscola, prende la briscola più alta. Altrimenti prende la carta più alta del seme giocato per primo.",
            "Chi prende raccoglie le due carte, pesca per primo ed è di mano. L’altro pesca per secondo.",
          ],
        },
        {
          example: "tricks",
          labels: [
            "Stesso seme: il Re è più alto e prende 4 punti.",
            "Semi diversi, niente briscola: comanda il 4, che prende 11 punti.",
            "La briscola più piccola batte un asso e prende 11 punti.",
            "Due briscole: il 3 è più alto e prende 14 punti.",
          ],
          caption: "La carta a sinistra è stata giocata per prima. Prende quella sollevata.",
        },
        "Finito il mazzo, si giocano le tre carte rimaste. Si va fino in fondo a tutte le 20 prese, poi si contano i punti.",
        {
          list: [
            "◆ Carta giocata non si ritira.",
            "◆ Abbandonare conta come una sconfitta se hai già giocato una carta, o se la partita è già avviata.",
          ],
        },
      ],
    },
    {
      id: "values",
      heading: "Ordine e valore delle carte",
      blocks: [
        "La carta più forte è l’asso, e *subito dopo viene il 3*, che batte il Re. Assi e tre sono i *carichi*. Le carte che non valgono niente sono gli *scartini*, o lisci.",
        {
          example: "strength",
          labels: ["11", "10", "4", "3", "2", "0 punti"],
          caption:
            "Dalla più forte alla più debole, con i loro punti: asso, 3, Re, Cavallo, Fante, 7, 6, 5, 4, 2.",
        },
      ],
    },
    {
      id: "strategy",
      heading: "Strategia",
      blocks: [
        { subheading: "Quando conviene tagliare" },
        "Un asso o un tre si taglia quasi sempre, con la briscola più bassa che hai. Un Re o un Cavallo possono valere una briscolina, se te ne resta un’altra. Una presa senza punti di rado la vale, a meno che l’alternativa non sia regalare un carico.",
        { subheading: "Vai liscio" },
        "Se non c’è niente da prendere, lascia la presa con uno scartino. Così tocca di nuovo all’altro aprire, e giocare per secondi è un vantaggio.",
        {
          example: "spending",
          labels: [
            "10 punti: una briscolina è ben spesa.",
            "0 punti: uno scartino, e lasci andare.",
          ],
          caption: "Le briscole si spendono dove ci sono i punti.",
        },
        { subheading: "Esci basso" },
        "Quando sei di mano, gioca uno scartino che non sia di briscola. Un carico giocato per primo rischia di essere tagliato. Tienilo finché l’altro non esce in quel seme: se lo superi giocando per secondo, nessuno te lo porta via.",
        {
          example: "banking",
          labels: ["L’asso sopra il 4: 11 punti al sicuro."],
          caption: "Si dice strozzare.",
        },
        { subheading: "Ricorda gli assi e i tre" },
        "Queste otto carte valgono 84 punti su 120: tieni a mente quali sono uscite. Quando i due carichi di un seme sono andati, uscire in quel seme è meno rischioso.",
        {
          example: "carichi",
          labels: ["Gli assi: 44 punti", "I tre: 40 punti"],
          caption: "Se non vuoi contare altro, conta almeno questi.",
        },
        "Occhio anche all’ultima pescata. La briscola scoperta va a chi *perde* quella presa: se è buona, può convenire perderla apposta.",
      ],
    },
    {
      id: "more",
      heading: "In tre o in quattro",
      blocks: [
        "Scegli il numero dei giocatori sopra *Gioca*. Si gira in senso antiorario. Prende la briscola più alta o, se non ce ne sono, la carta più alta del seme di uscita. Chi prende pesca per primo, poi gli altri a turno.",
        {
          list: [
            "*In tre* ognuno gioca per sé, senza il 2 di coppe, per 13 prese. Vince chi fa più punti.",
            "◆ Chi è primo a pari punti pareggia, e il terzo perde.",
            "*In quattro* si gioca a coppie, uno di fronte all’altro, e si sommano i punti delle 10 prese. La difficoltà che scegli è quella degli avversari: il tuo compagno gioca sempre bene.",
          ],
        },
        { subheading: "Giocare in coppia" },
        "Se la presa del compagno è sicura, carica. Se deve ancora giocare un avversario, vai liscio. Non tagliare una presa che è già vostra.",
        { subheading: "I segni" },
        "Dopo la prima presa il compagno ti dice con la faccia che cosa ha, e lì accanto lo trovi scritto. Finito il mazzo, vedi le sue carte. I segni cambiano di regione in regione; questi sono i nostri:",
        {
          list: [
            "*Labbra a bacio*: l’asso di briscola.",
            "*Bocca storta*: il tre.",
            "*Occhi al cielo*: il re.",
            "*Una spalla alzata*: il cavallo.",
            "*Punta della lingua*: il fante.",
            "*Pollice sfregato sull’indice*: una briscolina.",
            "*Occhi strizzati*: niente briscole.",
            "*Guance gonfie*: un carico di un altro seme.",
            "◆ I segni partono da soli, sono sempre veri e li vede solo il compagno. Per la briscola muta, toglili nella schermata iniziale.",
          ],
        },
      ],
    },
    {
      id: "coach",
      heading: "Lezioni e consigli",
      blocks: [
        {
          list: [
            "*Impara a giocare*, nella schermata iniziale, ti accompagna nelle prime prese. Se scegli quattro giocatori trovi anche *Coppie e segni*.",
            "*Consiglio* indica una buona carta e spiega perché. Vede solo quello che vedi tu.",
            "*Rivedi*, a fine mano, mostra come sono cambiate le tue possibilità presa dopo presa.",
            "Per giocare una carta toccala, o spingila verso il tavolo.",
            "Con *Più persone, un solo telefono* ogni posto può essere di una persona. Mentre vi passate il telefono le carte restano coperte.",
          ],
        },
      ],
    },
    {
      id: "online",
      heading: "Giocare online",
      blocks: [
        "Serve la connessione, ma non un account. Il soprannome è facoltativo.",
        {
          list: [
            "*Gioca online* ti fa sedere con le prime persone che cercano la tua stessa partita.",
            "*Invita un amico* apre un tavolo privato. Manda il link, mostra il codice QR o detta il codice breve.",
            "Se ricarichi la pagina, blocchi il telefono o perdi il segnale, il posto resta tuo. Torni e la partita continua.",
            "Tra sconosciuti si gioca a tempo: di solito un minuto di assenza, o due senza giocare. Dopo, l’avversario può chiedere la vittoria; se si è in più di due, il posto può passare al computer. A un tavolo privato non ci sono limiti di tempo.",
            "Puoi mandare qualche reazione già pronta, silenziare quelle degli altri e chiedere la rivincita. Non c’è chat, e durante la partita non ci sono consigli.",
          ],
        },
        "Il server mescola, controlla ogni giocata e manda a ciascuno solo le carte che può vedere. I risultati online si contano a parte rispetto alle partite contro il computer.",
      ],
    },
  ],
};
