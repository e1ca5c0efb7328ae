# The names of the staff. No generated patient has one of these family names.

family: [Abernethy, Balogun, Castellanos, Dhillon, Eriksdottir, Farrokhzad, Gaudreau, Hashimoto, Iwuchukwu, Jankowiak,
  Kalogeras, Lindqvist, Mwangi, Nakashima, Oyelaran, Pellegrino, Quintanilla, Raghunathan, Szczepanski, Thibodeaux,
  Umarov, Vasilenko, Wojcik, Yamashiro]
given: [Adaeze, Bastian, Corinne, Devraj, Elspeth, Farid, Greta, Hamish, Imani, Joaquin, Katya, Leopold, Marisol, Nikolai,
  Odile, Pradeep, Rosalind, Soren, Tamsin, Ulises]
