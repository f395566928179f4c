/** More clues, in the voices of puzzle magazines and sites. The form is that of wordings.ts. */
export const MAGAZINE_PUZZLES = [
  {
    name: "a diner",
    heading: `time: 1:00pm, 1:30pm, 2:00pm, 2:30pm, 3:00pm
customer: Mr. Abbott, Mrs. Baker, Dr. Cole, Ms. Dunn, Miss Evans
dish: fish and chips, mac and cheese, lasagne, Caesar salad, cheese toastie
drink: cola, root beer, iced tea, water, ginger ale
bill: $8.50, $9.50, $10.50, $11.50, $12.50`,
    wordings: `
      Mr. Abbott ordered the fish and chips. => MrAbbott == fishandchips
      Mrs. Baker didn't order the mac and cheese. => MrsBaker != macandcheese
      Dr. Cole had either the fish and chips or the mac and cheese. => DrCole == fishandchips || DrCole == macandcheese
      Neither the fish and chips nor the mac and cheese went to Ms. Dunn. => MsDunn != fishandchips && MsDunn != macandcheese
      Whoever ordered the lasagne drank root beer. => lasagne == rootbeer
      The diner who had the Caesar salad didn't have water. => Caesarsalad != water
      The lasagne was not served with iced tea. => lasagne != icedtea
      The fish and chips came with ginger ale. => fishandchips == gingerale
      Mr. Abbott had fish and chips and a cola. => MrAbbott == fishandchips && MrAbbott == cola
      Mr. Abbott's order didn't include water. => MrAbbott != water
      Dr. Cole arrived at 2:30pm. => DrCole == 4
      Dr. Cole arrived at 2 pm. => DrCole == 3
      The 1:30pm customer wasn't Mrs. Baker. => MrsBaker != 2
      Ms. Dunn arrived half an hour after the customer who ordered the lasagne. => MsDunn == lasagne + 1
      Ms. Dunn arrived 1 hour before Dr. Cole. => MsDunn == DrCole - 2
      The cola drinker came in 30 minutes later than Mr. Abbott. => cola == MrAbbott + 1
      Mrs. Baker arrived sometime before the person who had water. => MrsBaker < water
      Mrs. Baker arrived an hour and a half after Dr. Cole. => MrsBaker == DrCole + 3
      Mrs. Baker was the last to arrive. => MrsBaker == 5
      Mrs. Baker wasn't the first to arrive. => MrsBaker != 1
      The first customer to arrive had the lasagne. => lasagne == 1
      Mrs. Baker arrived later than Dr. Cole but earlier than Ms. Dunn. => MrsBaker > DrCole && MrsBaker < MsDunn
      Mrs. Baker arrived after both Dr. Cole and Ms. Dunn. => MrsBaker > DrCole && MrsBaker > MsDunn
      Both Dr. Cole and Ms. Dunn arrived before the lasagne eater. => DrCole < lasagne && MsDunn < lasagne
      Mrs. Baker did not arrive before 2:00pm. => MrsBaker >= 3
      Mrs. Baker arrived at or before 2:00pm. => MrsBaker <= 3
      Mrs. Baker arrived no later than 2:00pm. => MrsBaker <= 3
      Mr. Abbott's bill was $2 more than Dr. Cole's. => of("bill", MrAbbott) == of("bill", DrCole) + 2
      Mr. Abbott paid a dollar less than whoever drank water. => of("bill", MrAbbott) == of("bill", water) - 1
      Mr. Abbott spent $1.00 less than the water drinker did. => of("bill", MrAbbott) == of("bill", water) - 1
      The lasagne cost somewhat more than the Caesar salad. => of("bill", lasagne) > of("bill", Caesarsalad)
      The $9.50 order included the iced tea. => bill_950 == icedtea
      Miss Evans paid the most. => MissEvans == bill_1250
      Miss Evans did not have the smallest bill. => MissEvans != bill_850
      Miss Evans paid under $10. => of("bill", MissEvans) < 10
      Miss Evans paid $10.50 or more. => of("bill", MissEvans) >= 10.5
      Of the 1:00pm customer and Dr. Cole, one had fish and chips and the other paid $12.50. => DrCole != 1 && (fishandchips == 1 && DrCole == bill_1250 || DrCole == fishandchips && bill_1250 == 1)
      Between Mr. Abbott and Mrs. Baker, one had the cola and the other had the mac and cheese. => MrAbbott == cola && MrsBaker == macandcheese || MrsBaker == cola && MrAbbott == macandcheese
      Out of Mr. Abbott and Mrs. Baker, one had cola, while the other had water. => MrAbbott == cola && MrsBaker == water || MrsBaker == cola && MrAbbott == water
      The five customers were Dr. Cole, the one who had fish and chips, the one who paid $8.50, the cola drinker, and the 3:00pm arrival. => new Set([DrCole, fishandchips, bill_850, cola, 5]).size == 5
      Dr. Cole, the water drinker and the person who had the lasagne are all different customers. => new Set([DrCole, water, lasagne]).size == 3
      The person who paid $11.50 was either Ms. Dunn or the one who had the root beer. => one(bill_1150 == MsDunn, bill_1150 == rootbeer)
      It wasn't Dr. Cole who ordered the lasagne. => DrCole != lasagne`,
    refused: `
      Mr. Abbott arrived around 2:00pm. => "around"
      Mr. Abbott paid for Mrs. Baker. => paid
      Dr. Cole arrived by 2:00pm. => "by 2:00pm"
      Mr. Abbott sent back the lasagne. => "back"
      Mr. Abbott cancelled the lasagne. => "cancelled"
      Mr. Abbott returned the lasagne. => "returned"
      Mr. Abbott had the lasagne without cola. => "without"`,
  },
  {
    name: "a race",
    heading: `place: 1st, 2nd, 3rd, 4th, 5th
runner: Amy, Ben, Carl, Dee, Rose
shirt: red, blue, black and white, green, rose
shoes: red, blue, pink, white, black
town: York, Bath, Leeds, Hull, Ely`,
    wordings: `
      Amy finished first. => Amy == 1
      Amy won the race. => Amy == 1
      Amy didn't win. => Amy != 1
      The winner is from York. => York == 1
      The runner-up came from Bath. => Bath == 2
      Ben came in last. => Ben == 5
      Ben did not finish in last place. => Ben != 5
      Ben took third place. => Ben == 3
      Ben finished either 2nd or 4th. => Ben == 2 || Ben == 4
      Ben finished in the top three. => Ben <= 3
      Ben was not one of the first two. => Ben > 2
      Ben finished a place ahead of Carl. => Ben == Carl - 1
      Ben finished second, behind Carl. => Ben == 2 && Carl == 1
      Amy finished higher than Ben. => Amy < Ben
      Amy did worse than Ben. => Amy > Ben
      Ben beat Carl. => Ben < Carl
      Ben was beaten by the runner from Hull. => Ben > Hull
      Carl finished just behind Dee. => Carl == Dee + 1
      Carl finished two places behind the runner in the green shirt. => Carl == green + 2
      Carl finished ahead of Dee but behind Amy. => Carl < Dee && Carl > Amy
      Carl finished ahead of Dee, who finished ahead of Amy. => Carl < Dee && Dee < Amy
      Carl crossed the line immediately before Dee. => Carl == Dee - 1
      Carl didn't finish before Dee. => Carl > Dee
      Exactly two runners finished between Amy and Ben. => gap(Amy, Ben) == 3
      Amy and Ben finished in consecutive places. => gap(Amy, Ben) == 1
      Amy wore a red shirt. => Amy == shirt_red
      Amy wore red shoes. => Amy == shoes_red
      Amy's shoes were blue. => Amy == shoes_blue
      Amy's shirt wasn't blue. => Amy != shirt_blue
      The runner in the red shirt did not wear blue shoes. => shirt_red != shoes_blue
      The runner with blue shoes wore a blue shirt. => shoes_blue == shirt_blue
      Ben wore a blue shirt and red shoes. => Ben == shirt_blue && Ben == shoes_red
      Ben's shirt was either red or blue. => Ben == shirt_red || Ben == shirt_blue
      Ben wore red or blue shoes. => Ben == shoes_red || Ben == shoes_blue
      Ben's shoes were neither red nor blue. => Ben != shoes_red && Ben != shoes_blue
      The red-shirted runner is from Ely. => shirt_red == Ely
      Dee wore the black and white shirt. => Dee == blackandwhite
      Dee's shoes were black. => Dee == black
      Rose did not wear the rose shirt. => Rose != rose
      Rose hails from Leeds. => Rose == Leeds
      Neither Amy nor Ben nor Carl is from Hull. => Amy != Hull && Ben != Hull && Carl != Hull
      Neither Amy, Ben, nor Carl is from Hull. => Amy != Hull && Ben != Hull && Carl != Hull
      Amy isn't from York, Bath, or Ely. => Amy != York && Amy != Bath && Amy != Ely
      Amy is from York, not Bath. => Amy == York
      Amy, not Ben, is from York. => Amy == York
      Amy is not from York and did not wear pink shoes. => Amy != York && Amy != pink
      Amy isn't the York runner, who wore pink shoes. => Amy != York && York == pink
      Amy (from York) finished ahead of Ben (who wore green). => Amy == York && Amy < Ben && Ben == green
      It is not true that Amy is from York. => Amy != York
      The runner from York, who isn't Amy, finished third. => York != Amy && York == 3
      The York runner finished neither first nor in pink shoes. => York != 1 && York != pink`,
    refused: `
      Amy wore red. => could be
      Amy nearly beat Ben. => "nearly"
      Amy and Ben wore the same colour. => same
      Amy tied with Ben. => tied
      Amy coached the runner from York. => two people`,
  },
  {
    name: "a museum",
    heading: `year: 1950, 1954, 1958, 1962, 1966
painting: Dawn, Still Life, Salt and Pepper, The Left Bank, Not Today
artist: Ito, Jones, Klee, Lund, Moss
width: 30 inches, 36 inches, 42 inches, 48 inches, 54 inches
votes: 10, 20, 30, 40, 50`,
    wordings: `
      Dawn was painted in 1954. => Dawn == 2
      "Not Today" is by Ito. => NotToday == Ito
      Not Today is not by Ito. => NotToday != Ito
      The Left Bank wasn't painted by Klee. => TheLeftBank != Klee
      Salt and Pepper and Dawn are by Ito and Jones, in some order. => SaltandPepper == Ito && Dawn == Jones || SaltandPepper == Jones && Dawn == Ito
      Still Life was painted 8 years after Lund's piece. => StillLife == Lund + 2
      Still Life was completed four years before the 42-inch painting. => StillLife == width_42inches - 1
      Moss's painting is older than Dawn. => Moss < Dawn
      Moss's painting is 4 years newer than Dawn. => Moss == Dawn + 1
      Moss's work predates Dawn. => Moss < Dawn
      The oldest painting is not by Jones. => Jones != 1
      The most recent painting is 54 inches wide. => width_54inches == 5
      Dawn is 6 inches wider than Klee's painting. => of("width", Dawn) == of("width", Klee) + 6
      Dawn is a foot narrower than Klee's painting. => of("width", Dawn) == of("width", Klee) - 12
      Dawn is not as wide as Klee's painting. => of("width", Dawn) < of("width", Klee)
      The widest painting got 30 votes. => width_54inches == votes_30
      The 30-inch painting received 10 more votes than Dawn. => of("votes", width_30inches) == of("votes", Dawn) + 10
      Ito got 20 votes fewer than Jones. => of("votes", Ito) == of("votes", Jones) - 20
      Ito received fewer votes than the 1958 painting. => of("votes", Ito) < of("votes", 3)
      Ito got twice as many votes as Jones. => of("votes", Ito) == 2 * of("votes", Jones)
      Ito got the fewest votes. => Ito == votes_10
      Ito got at least 30 votes. => of("votes", Ito) >= 30
      Ito did not get as many votes as Jones. => of("votes", Ito) < of("votes", Jones)
      Dawn was painted after 1955. => Dawn >= 3
      Dawn was painted in 1958 or earlier. => Dawn <= 3
      Dawn and Ito's painting were painted 8 years apart. => gap(Dawn, Ito) == 2
      Dawn was painted either in 1950 or by Moss. => one(Dawn == 1, Dawn == Moss)
      Dawn was painted either 4 years before or 4 years after Ito's piece. => gap(Dawn, Ito) == 1
      The 1962 piece, Dawn and Lund's painting are three different paintings. => new Set([4, Dawn, Lund]).size == 3`,
    refused: `
      Ito and Jones got 50 votes between them. => between
      Ito and Jones together got 50 votes. => together
      Dawn is the older of Ito's two paintings. => not`,
  },
  {
    name: "a terrace",
    heading: `Six houses stand in a row.
name: Ann, Bob, Cy, Di, Ed, Flo
job: baker, doctor, nurse, pilot, teacher, vet
pet: cat, dog, fish, hamster, rabbit, snake
car: Audi, BMW, Fiat, Ford, Kia, Volvo`,
    wordings: `
      Ann is a nurse. => Ann == nurse
      Ann isn't the doctor and doesn't own a cat. => Ann != doctor && Ann != cat
      Ann doesnt have a dog. => Ann != dog
      Ann isnt the vet. => Ann != vet
      Ann is no vet. => Ann != vet
      There's a dog in Ann's house. => Ann == dog
      There is no dog in house 3. => dog != 3
      Ann is in the second house to the left of Bob. => Ann == Bob - 2
      Ann is in the first house to the right of Bob. => Ann == Bob + 1
      Ann is the next one after Bob. => Ann == Bob + 1
      Ann lives a door left of Bob. => Ann == Bob - 1
      Ann lives in a house to the left of Bob. => Ann < Bob
      Ann has no dog. => Ann != dog
      The vet lives somewhere on the right of the pilot. => vet > pilot
      The vet lives next door to the Kia driver. => gap(vet, Kia) == 1
      The vet and the pilot live next door to one another. => gap(vet, pilot) == 1
      The vet and the pilot aren't neighbors. => gap(vet, pilot) != 1
      The vet and the pilot live in adjacent houses. => gap(vet, pilot) == 1
      The vet and the pilot live at opposite ends of the row. => gap(vet, pilot) == 5
      The vet lives in the house to the immediate right of Bob's. => vet == Bob + 1
      The house directly to the left of Bob's belongs to the vet. => vet == Bob - 1
      Directly to the right of the baker lives Cy. => Cy == baker + 1
      Bob has the vet on his immediate left. => vet == Bob - 1
      Bob's left-hand neighbour owns the snake. => snake == Bob - 1
      One of Bob's neighbours is the vet. => gap(Bob, vet) == 1
      Neither of Bob's neighbours has a dog. => gap(Bob, dog) != 1
      Bob's neighbours are the vet and the dog owner. => (Bob - vet) * (Bob - dog) == -1
      Bob lives three doors down from the teacher. => gap(Bob, teacher) == 3
      Bob lives more than two houses away from Di. => gap(Bob, Di) > 2
      Bob lives within two houses of Di. => gap(Bob, Di) <= 2
      Bob does not live in an end house. => Bob > 1 && Bob < 6
      Bob doesn't live on either end. => Bob > 1 && Bob < 6
      Bob lives in one of the two middle houses. => Bob == 3 || Bob == 4
      Bob lives in one of the first three houses. => Bob <= 3
      Bob lives at number 5. => Bob == 5
      House 2 is home to the rabbit. => rabbit == 2
      In the fourth house lives the pilot. => pilot == 4
      Bob's house number is higher than Di's. => Bob > Di
      Bob lives further right than Di. => Bob > Di
      Bob lives somewhere to the left of both Di and Ed. => Bob < Di && Bob < Ed
      Bob lives somewhere to the left of Di, but not next to her. => Bob < Di - 1
      Bob lives to the left of Di, though not necessarily directly. => Bob < Di
      Bob lives to the left of Di (not necessarily next door). => Bob < Di
      Bob is somewhere between the vet and the Fiat, in that order. => vet < Bob && Bob < Fiat
      The fish owner doesn't drive the Audi or the BMW. => fish != Audi && fish != BMW
      The doctor has either a cat or a dog, but not a Volvo. => (doctor == cat || doctor == dog) && doctor != Volvo
      The doctor is not Ann, Bob or the cat owner. => doctor != Ann && doctor != Bob && doctor != cat
      If Ann is not the vet, then Bob is the pilot. => Ann == vet || Bob == pilot
      The dog's owner and the cat's owner are not adjacent. => gap(dog, cat) != 1
      The teacher doesn't live next to Ann or own the fish. => gap(teacher, Ann) != 1 && teacher != fish`,
    refused: `
      Ann nevr drives the Ford. => "nevr"
      Ann stopped driving the Ford. => "stopped driving"
      Ann moved from house 3. => "moved from"
      Ann is a retired vet. => "retired"
      Ann takes her dog to the vet. => two people
      Ann is by the third house. => "by the third house"
      Ann is by the vet. => by the vet
      Ann is the vet's customer. => "customer"
      Ann is fond of the vet. => "fond"
      Ann is second after Bob. => two ways
      Ann is the last one before Bob. => two ways
      Ann lives a couple houses left of Bob. => "couple"
      Ann or Bob is not the vet. => "Ann or Bob is not the vet"
      It is not true that the vet in house 3 has a dog. => how much
      Ann is the vet's patient. => two people
      Ann sold her Ford to Bob. => two people
      Ann treats the pilot. => two people
      Ann walks the pilot's dog. => walks
      Ann has never met the vet. => two people
      Ann's dog bit the vet. => two people`,
  },
  {
    name: "a shelf of boxes",
    heading: `board: 4x3
fruit: apple, banana, cherry, date, fig, grape, kiwi, lemon, mango, olive, pear, plum`,
    wordings: `
      The apple is in the upper right corner. => apple == 4
      The apple sits in the bottom left-hand corner. => apple == 9
      The apple is somewhere in the leftmost column. => col(apple) == 1
      The apple is in the third column of the second row. => apple == 7
      The apple is in column 2, row 3. => apple == 10
      The apple is in the top row, but not in a corner. => apple == 2 || apple == 3
      The apple is not on the edge. => apple == 6 || apple == 7
      The apple is neither in the top row nor in the last column. => row(apple) != 1 && col(apple) != 4
      The fig is right above the kiwi. => fig == kiwi - 4
      The fig is just underneath the kiwi. => fig == kiwi + 4
      The fig is somewhere below the kiwi. => row(fig) > row(kiwi)
      The fig is in the row above the kiwi. => row(fig) == row(kiwi) - 1
      The fig is one column to the left of the kiwi. => col(fig) == col(kiwi) - 1
      The fig touches both the kiwi and the pear. => [kiwi, pear].every((x) => gap(row(fig), row(x)) + gap(col(fig), col(x)) == 1)
      The fig touches neither the kiwi nor the pear. => [kiwi, pear].every((x) => gap(row(fig), row(x)) + gap(col(fig), col(x)) != 1)
      The fig doesn't touch the kiwi, even diagonally. => gap(row(fig), row(kiwi)) > 1 || gap(col(fig), col(kiwi)) > 1
      The fig and the kiwi share neither a row nor a column. => row(fig) != row(kiwi) && col(fig) != col(kiwi)
      The fig is not in the same row as the kiwi or the pear. => row(fig) != row(kiwi) && row(fig) != row(pear)
      The fig is in the same row as the kiwi and the same column as the pear. => row(fig) == row(kiwi) && col(fig) == col(pear)
      No two of the fig, the kiwi and the pear touch. => [[fig, kiwi], [fig, pear], [kiwi, pear]].every(([a, b]) => gap(row(a), row(b)) + gap(col(a), col(b)) != 1)
      The fig, the kiwi and the pear are all in different columns. => new Set([fig, kiwi, pear].map(col)).size == 3
      The fig, the kiwi and the pear are in the bottom row. => [fig, kiwi, pear].every((x) => row(x) == 3)
      The corners hold the fig, the kiwi, the pear and the plum. => [fig, kiwi, pear, plum].every((x) => [1, 4, 9, 12].includes(x))`,
    refused: `
      The fig is in the centre. => no place
      The fig and the kiwi are in opposite corners. => "opposite"
      The fig is in the top half. => half`,
  },
];
