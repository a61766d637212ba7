/** @type {import("../topics.js").Article} */
export default {
  title: "Come si gioca a Machiavelli",
  description:
    "Le regole del Machiavelli, il gioco in cui si smonta e si rifà il tavolo: tris, scale, un esempio passo passo, i punti e le differenze con Burraco e Scala 40.",
  sections: [
    {
      id: "quick",
      heading: "Le regole in breve",
      blocks: [
        {
          steps: [
            "Si parte con 13 carte. *Vince chi le cala tutte per primo.*",
            "Al tuo turno cali tris e scale, oppure attacchi carte a quelli in tavola.",
            "Puoi smontare il tavolo e rifarlo come vuoi, purché alla fine ogni carta stia in una combinazione valida.",
            "Premi *Passa* per finire il turno. Se non hai calato niente, peschi una carta.",
          ],
        },
        {
          example: "melds",
          labels: ["Tris: stesso valore, semi diversi", "Scala: stesso seme, in fila"],
          caption: "Una combinazione ha almeno tre carte.",
        },
      ],
    },
    {
      id: "melds",
      heading: "Regole complete: le combinazioni",
      blocks: [
        "Si gioca con due mazzi da 52 carte, senza jolly: ogni carta c’è due volte. Se ne danno 13 a testa e le altre restano nel mazzo. Non si scarta mai.",
        {
          list: [
            "Un *tris* è fatto di 3 carte dello stesso valore, tutte di seme diverso; con la quarta diventa un poker.",
            "Una *scala* è fatta di carte dello stesso seme in fila, da 3 a 13.",
            "◆ L’asso va prima del 2 (A-2-3) o dopo il re (Q-K-A). Dopo l’asso la scala non continua.",
          ],
        },
        {
          example: "legal",
          labels: ["Un poker", "Asso basso", "Asso alto"],
          caption: "Queste valgono.",
        },
        {
          example: "illegal",
          labels: ["Due volte cuori", "Semi diversi", "Continua dopo l’asso"],
          caption: "Queste no.",
        },
      ],
    },
    {
      id: "turn",
      heading: "Regole complete: il tuo turno",
      blocks: [
        "Fin dal primo turno puoi fare tutte queste cose, quante volte vuoi e nell’ordine che vuoi:",
        {
          list: [
            "*Calare* una combinazione nuova.",
            "*Attaccare* carte a qualsiasi combinazione in tavola, chiunque l’abbia calata.",
            "*Prendere* carte da qualsiasi combinazione per usarle altrove. Una carta presa dal tavolo ti resta in mano, contrassegnata, e deve tornare giù prima della fine del turno.",
          ],
        },
        "Una combinazione che per il momento non è valida si dice *incompleta*. Con *Passa* chiudi il turno, ma non finché c’è una combinazione incompleta o hai in mano una carta del tavolo. Se non hai calato nessuna carta tua, ne peschi una. Puoi passare anche se avresti potuto calare.",
        "Hai perso il filo? *Ricomincia il turno* rimette il tavolo e le tue carte com’erano all’inizio del turno, senza penalità.",
        { subheading: "I casi particolari" },
        {
          list: [
            "◆ Puoi cominciare una combinazione con una o due carte, o lasciare un buco in una scala: resta incompleta finché non la sistemi. Una carta che non potrà mai starci, come un seme doppio in un tris, viene rifiutata subito.",
            "◆ Se togli una carta dal mezzo di una scala e le due metà sono valide, la scala si divide. Altrimenti resta una sola combinazione incompleta, finché la carta non torna o tutte le parti non sono valide.",
            "◆ Se metti in una scala il doppione di una sua carta, la scala si spezza in quel punto. Una parte troppo corta resta incompleta.",
          ],
        },
        {
          example: "splitting",
          labels: ["Questa scala, con il tuo 6…", "…diventa questa…", "…più questa."],
          caption: "Una carta calata, e due scale al posto di una.",
        },
        {
          list: [
            "◆ Spostare le carte e basta non è calare: il tavolo resta come l’hai messo, ma peschi.",
            "◆ Le due copie di una carta si equivalgono. Se hai in mano il tuo 7 di cuori e quello del tavolo, mettendone giù uno qualsiasi restituisci soltanto quello del tavolo.",
            "Una carta che cali e riprendi nello stesso turno torna a essere tua.",
            "In due, le combinazioni sono indicate come tue o dell’altro secondo chi le ha cominciate. Per il gioco non cambia nulla.",
          ],
        },
      ],
    },
    {
      id: "example",
      heading: "Una manovra, passo passo",
      blocks: [
        "Hai due cinque e ti serve il terzo. In tavola ce n’è uno, ma la sua scala non può farne a meno. O forse sì?",
        {
          example: "before",
          labels: ["In tavola", "In tavola", "Le tue carte"],
          caption: "1. Comincia il turno.",
        },
        {
          example: "during",
          labels: ["Incompleta: troppo corta", "Ancora intatto", "Il tuo nuovo tris"],
          caption: "2. Prendi il 5 di cuori e calalo con i tuoi cinque. Non puoi ancora passare.",
        },
        {
          example: "after",
          labels: ["Di nuovo una scala", "Resta un tris", "Il tuo nuovo tris"],
          caption:
            "3. Sposta l’8 di cuori sulla scala. È tutto valido: passi, e in mano ti resta solo il re.",
        },
      ],
    },
    {
      id: "scoring",
      heading: "I punti",
      blocks: [
        "Quando resti senza carte e il tavolo è in regola, chiudi subito, senza bisogno di passare. Segni il valore delle carte rimaste all’altro, più un premio di chiusura.",
        "◆ L’asso vale 11, le figure 10, le altre carte il loro numero. Il premio è di 10 punti.",
        {
          example: "scoring",
          labels: ["11 + 10 + 7 + 3 = 31"],
          caption: "Se al computer restano queste, segni 31 più il premio: 41.",
        },
        {
          list: [
            "◆ Finito il mazzo, si continua senza pescare. Se a quel punto passate tutti e due di seguito senza calare, vince chi ha meno punti in mano e segna la differenza, senza premio. A parità di punti è patta.",
            "◆ Si comincia a turno, una mano per uno. I punti si sommano di mano in mano, finché non inizi una nuova partita.",
            "◆ Abbandonare conta come una sconfitta se hai già mosso, o se la partita è già avviata. L’altro segna il valore delle carte che avevi all’inizio del turno.",
          ],
        },
      ],
    },
    {
      id: "house",
      heading: "Più giocatori e regole della casa",
      blocks: [
        "Si gioca da due a sei, in senso orario. Chi chiude segna le carte di tutti gli altri, più il premio. Se il mazzo finisce e passano tutti, chi ha meno punti in mano segna la differenza con ciascuno degli altri.",
        "Ogni famiglia ha le sue regole. Scegli le tue con *Regole della casa*, nella schermata iniziale: restano salvate, e le vedi al tavolo.",
        {
          list: [
            "*15 carte* a testa invece di 13. In sei se ne danno sempre 13.",
            "*Jolly*, due o quattro. In tavola un jolly fa una carta precisa, e passa da una combinazione all’altra come quella carta. Se resta in mano vale 25.",
            "Se cali la carta che il jolly sta facendo, lo liberi. Deve tornare in tavola nello stesso turno, al posto della carta che vuoi.",
            "◆ In una combinazione può esserci più di un jolly.",
            "*K-A-2*: dopo l’asso la scala continua, fino a 13 carte.",
            "◆ *Pescare due o tre carte* accorcia il gioco. Con *Mano veloce* se ne pescano tre.",
            "◆ *Obbligo di calare*: finché c’è il mazzo non puoi passare se hai una combinazione pronta, o una carta da attaccare. I jolly non contano.",
            "◆ *Un traguardo* di 100, 250 o 500 punti chiude la partita.",
          ],
        },
      ],
    },
    {
      id: "controls",
      heading: "Come si muovono le carte",
      blocks: [
        "Con *Impara a giocare*, nella prima schermata di Machiavelli, provi queste mosse una per una.",
        {
          list: [
            "*Per calare o attaccare* tocca le tue carte, poi una combinazione o *Nuova combinazione*. I posti dove possono andare si illuminano. Puoi anche trascinarle.",
            "*Per prendere una carta* toccala in tavola, senza averne scelta nessuna delle tue.",
            "*Dividi* taglia in due una scala: premilo, poi tocca la carta con cui deve cominciare la seconda.",
            "*Unisci* fa di due combinazioni una sola: premilo, poi tocca l’una e l’altra.",
            "*Per pescare* premi *Passa* o tocca il mazzo.",
            "*Annulla mossa* ritira l’ultima mossa; *Ricomincia il turno* le ritira tutte.",
          ],
        },
        { subheading: "Se non sai che fare" },
        {
          list: [
            "*Consiglio* ti dice quante carte potresti calare. Premilo di nuovo per sapere quali, e un’altra volta per vedere come. Quando conviene tenerne qualcuna in mano, *Perché?* te lo spiega.",
            "*Rivedi*, a fine mano, mostra i turni in cui potevi calare di più.",
            "Giochi con le carte vere? Inseriscile in *Trova la mossa* e vedi la mossa migliore.",
          ],
        },
      ],
    },
    {
      id: "cousins",
      heading: "Differenze con Burraco e Scala 40",
      blocks: [
        "Sono tutti giochi di tris e scale, con due mazzi. Ma solo a Machiavelli puoi *smontare quello che è già in tavola*. E poi non ci sono scarti, e si pesca solo quando non si cala.",
        { subheading: "Se conosci il Burraco" },
        {
          list: [
            "Niente pinelle: il 2 è soltanto un 2.",
            "Non c’è il pozzetto, e per chiudere non serve un burraco di sette carte.",
            "Le combinazioni sono di tutti e non danno punti. In un tris il seme non si può ripetere.",
          ],
        },
        { subheading: "Se conosci la Scala 40" },
        {
          list: [
            "Non servono 40 punti per aprire: puoi calare e attaccare dal primo turno.",
            "Si chiude senza scartare l’ultima carta.",
            "I punti vanno a chi vince: più ne hai, meglio è.",
          ],
        },
      ],
    },
  ],
};
