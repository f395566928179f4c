/** Clues with their meanings as formulas (see wordings.test.ts), and clues to refuse with part of the message. */
export const PUZZLES = [
  {
    name: "a street",
    heading: `Five houses stand in a row.
name: Ada, Boris, Chen, Dara, Will
nationality: English, Swedish, Danish, Norwegian, German
colour: red, green, white, orange, blue
drink: tea, coffee, milk, orange juice, gin and tonic
smoke: Pall Mall, Dunhill, Blend, Blue Master, Prince
pet: dog, birds, cats, horse, mice`,
    wordings: `
      The Englishman lives in the red house. => English == red
      The Brit lives in the red house => English == red
      The Swede keeps dogs as pets. => Swedish == dog
      The Dane drinks tea. => Danish == tea
      Coffee is drunk in the green house. => coffee == green
      The green house's owner drinks coffee. => coffee == green
      The owner of the green house smokes Dunhills. => green == Dunhill
      The person who smokes Pall Mall rears birds. => PallMall == birds
      The man from Germany smokes Prince. => German == Prince
      The man who smokes Blue Master drinks gin and tonic. => BlueMaster == ginandtonic
      The orange-juice drinker lives in the orange house. => orangejuice == orange
      Ada's pet is a mouse. => Ada == mice
      The horse belongs to Boris. => horse == Boris
      Boris' house is painted blue. => Boris == blue
      Will will drink tea. => Will == tea
      Ada is the one who owns the cat. => Ada == cats
      It is Ada who keeps the cats. => Ada == cats
      The tea aficionado is called Ada. => Ada == tea
      Ada rescued the horse. => Ada == horse
      Ada and the dog live in the same house. => Ada == dog
      The Dane and the tea drinker are the same person. => Danish == tea
      ADA DRINKS TEA => Ada == tea
      name:Ada == pet:dog => Ada == dog
      name:Ada != pet:dog => Ada != dog
      Ada drinks tea and keeps the dog. => Ada == tea && Ada == dog
      Ada drinks tea in the red house. => Ada == tea && Ada == red
      The Dane who drinks tea keeps the dog. => Danish == tea && Danish == dog
      Ada drinks tea, and Boris keeps the dog. => Ada == tea && Boris == dog
      Ada drinks tea; she keeps the dog. => Ada == tea && Ada == dog
      Ada drinks tea but doesn't keep the dog. => Ada == tea && Ada != dog
      Ada doesn't drink tea but keeps the dog. => Ada != tea && Ada == dog
      Ada has the dog, not the horse. => Ada == dog
      Ada, the Dane, drinks tea. => Ada == Danish && Ada == tea
      Ada, who doesn't drink tea, keeps the dog. => Ada != tea && Ada == dog
      Ada (who is not Danish) lives next to Boris. => Ada != Danish && gap(Ada, Boris) == 1
      The person who drinks tea and keeps the dog lives next to Ada. => tea == dog && gap(tea, Ada) == 1
      Ada does not drink tea. => Ada != tea
      Ada never drinks coffee. => Ada != coffee
      Ada cannot be the Dane. => Ada != Danish
      The dog isn't Ada's. => Ada != dog
      Ada doesn't drink tea either. => Ada != tea
      Ada is not the Dane who drinks tea. => Ada != Danish && Danish == tea
      Ada doesn't drink tea or coffee. => Ada != tea && Ada != coffee
      Ada doesn't drink tea, coffee or milk. => Ada != tea && Ada != coffee && Ada != milk
      Ada doesn't drink tea or keep the dog. => Ada != tea && Ada != dog
      Ada does not drink tea, nor does she keep the dog. => Ada != tea && Ada != dog
      Ada drinks neither tea nor coffee. => Ada != tea && Ada != coffee
      Ada neither drinks tea nor keeps the dog. => Ada != tea && Ada != dog
      Neither Ada nor the Dane drinks tea. => Ada != tea && Danish != tea && Ada != Danish
      Ada is neither the Dane nor the tea drinker. => Ada != tea && Danish != tea && Ada != Danish
      Ada and Boris do not drink tea. => Ada != tea && Boris != tea
      None of Ada, Boris and Chen keeps the dog. => Ada != dog && Boris != dog && Chen != dog
      Ada and the Dane are different people. => Ada != Danish
      Ada and the Dane live in different houses. => Ada != Danish
      Ada, the Dane and the dog owner are three different people. => Ada != Danish && Ada != dog && Danish != dog
      The three neighbours are Ada, the Dane and the dog owner. => Ada != Danish && Ada != dog && Danish != dog
      Ada drinks tea or coffee. => Ada == tea || Ada == coffee
      Ada is either the Dane or the dog owner. => one(Ada == Danish, Ada == dog)
      Either Ada or the Dane drinks tea. => one(Ada == tea, Danish == tea)
      Ada either drinks tea or keeps the dog. => one(Ada == tea, Ada == dog)
      Either Ada drinks tea or Boris keeps the dog. => one(Ada == tea, Boris == dog)
      Ada drinks tea or keeps the dog, or both. => Ada == tea || Ada == dog
      Ada drinks tea or keeps the dog (but not both). => one(Ada == tea, Ada == dog)
      Ada is either the Dane or the dog owner, or both. => Ada == Danish || Ada == dog
      name:Ada == pet:dog or name:Ada == drink:tea, but not both => one(Ada == tea, Ada == dog)
      name:Ada != pet:dog or name:Ada != drink:tea or both => Ada != tea || Ada != dog
      Ada is not the Dane or not the dog owner, or both. => Ada != Danish || Ada != dog
      Ada is not both the Dane and the dog owner. => !(Ada == Danish && Ada == dog)
      Ada does not both drink tea and keep the dog. => !(Ada == tea && Ada == dog)
      Exactly one of Ada and the Dane drinks tea. => one(Ada == tea, Danish == tea)
      At least one of Ada and Boris lives next to Chen. => gap(Ada, Chen) == 1 || gap(Boris, Chen) == 1
      Of Ada and the Dane, one drinks tea and the other keeps the dog. => Ada != Danish && (Ada == tea && Danish == dog || Ada == dog && Danish == tea)
      Of Ada and Boris, one drinks tea, and the other coffee. => Ada == tea && Boris == coffee || Ada == coffee && Boris == tea
      One of Ada and Boris is first and the other is last. => gap(Ada, Boris) == 4
      Ada and Boris are the Dane and the dog owner, in some order. => Ada == Danish && Boris == dog || Ada == dog && Boris == Danish
      Ada and Boris drink tea and coffee, respectively. => Ada == tea && Boris == coffee
      If Ada drinks tea, then Boris keeps the dog. => Ada != tea || Boris == dog
      If Ada drinks tea then she keeps the dog. => Ada != tea || Ada == dog
      Boris keeps the dog if Ada drinks tea. => Ada != tea || Boris == dog
      The Norwegian lives in the first house. => Norwegian == 1
      The man living in the center house drinks milk. => milk == 3
      Milk is drunk in the middle house. => milk == 3
      Ada lives in house #4. => Ada == 4
      Ada is in the 2nd position. => Ada == 2
      Ada is at position two. => Ada == 2
      The last house is red. => red == 5
      The leftmost house is red. => red == 1
      Ada is on the far right. => Ada == 5
      Ada lives at the left end of the row. => Ada == 1
      Ada is second from the right. => Ada == 4
      Ada lives in the second house from the left. => Ada == 2
      Ada is second to last. => Ada == 4
      Ada is not in the third house. => Ada != 3
      Ada lives in house 2 or 4. => Ada == 2 || Ada == 4
      Ada lives in the first or second house. => Ada <= 2
      Ada is neither first nor last. => Ada > 1 && Ada < 5
      Ada is at one of the ends. => Ada == 1 || Ada == 5
      Ada is on the far left or far right. => Ada == 1 || Ada == 5
      Ada does not live at either end. => Ada > 1 && Ada < 5
      Ada is in an odd position. => Ada % 2 == 1
      Ada lives in an even-numbered house. => Ada % 2 == 0
      Ada and the dog have the same parity positions. => Ada % 2 == dog % 2
      Ada and the dog have different parity positions. => Ada % 2 != dog % 2
      Ada and the dog are both in odd positions. => Ada % 2 == 1 && dog % 2 == 1
      The green house is on the left of the white house. => green < white
      Ada is somewhere to the right of the dog. => Ada > dog
      Ada is right of Boris. => Ada > Boris
      Ada is not to the right of the dog. => Ada <= dog
      Ada comes before Boris. => Ada < Boris
      Ada stands behind Boris. => Ada > Boris
      Ada is on Boris's left. => Ada < Boris
      The green house is immediately to the right of the white house. => green == white + 1
      The green house is just left of the white one. => green == white - 1
      Ada is exactly to the left of Boris. => Ada == Boris - 1
      Ada is to the immediate left of Boris. => Ada == Boris - 1
      Ada is right after Boris. => Ada == Boris + 1
      Ada is immediately followed by Boris. => Ada == Boris - 1
      Ada is not directly left of Boris. => Ada != Boris - 1
      Ada lives two houses to the left of Boris. => Ada == Boris - 2
      Ada lives one house to the right of Boris. => Ada == Boris + 1
      Ada finished 3 places ahead of Boris. => Ada == Boris - 3
      Ada is at least two places left of Boris. => Ada <= Boris - 2
      The one directly left of Ada drinks tea. => tea == Ada - 1
      The Norwegian lives next to the blue house. => gap(Norwegian, blue) == 1
      The man who smokes Blends lives in the house next to the man with the horse. => gap(Blend, horse) == 1
      Dunhills are smoked in the house next to the house where the horse is kept. => gap(Dunhill, horse) == 1
      The man who smokes Blends has a neighbor who drinks tea. => gap(Blend, tea) == 1
      The Dane's neighbour drinks tea. => gap(Danish, tea) == 1
      Ada is the Dane's next-door neighbour. => gap(Danish, Ada) == 1
      Next to Ada lives the Dane. => gap(Danish, Ada) == 1
      Ada and Boris are neighbours. => gap(Ada, Boris) == 1
      The cat lover and the Dane are next to each other. => gap(cats, Danish) == 1
      Ada and Boris do not live side by side. => gap(Ada, Boris) != 1
      Ada lives right next to Boris. => gap(Ada, Boris) == 1
      Ada is on the left or right of Boris. => gap(Ada, Boris) == 1
      Ada isn't adjacent to the dog. => gap(Ada, dog) != 1
      Ada lives beside Boris and Chen. => gap(Ada, Boris) == 1 && gap(Ada, Chen) == 1
      Ada lives next to Boris but not Chen. => gap(Ada, Boris) == 1 && gap(Ada, Chen) != 1
      Ada is not next to Boris or Chen. => gap(Ada, Boris) != 1 && gap(Ada, Chen) != 1
      Ada lives next to neither Boris nor Chen. => gap(Ada, Boris) != 1 && gap(Ada, Chen) != 1
      Ada lives at one of the ends, next to Boris. => (Ada == 1 || Ada == 5) && gap(Ada, Boris) == 1
      Ada is left of Boris but right of Chen. => Ada < Boris && Ada > Chen
      Ada is left of Boris, who drinks tea. => Ada < Boris && Boris == tea
      No two of Ada, Boris and Chen are adjacent. => gap(Ada, Boris) > 1 && gap(Ada, Chen) > 1 && gap(Boris, Chen) > 1
      There is one house between Ada and the dog. => gap(Ada, dog) == 2
      There are exactly two people between Ada and Boris. => gap(Ada, Boris) == 3
      There is at least one house between Ada and Boris. => gap(Ada, Boris) >= 2
      There are no houses between Ada and Boris. => gap(Ada, Boris) == 1
      There is a house between Ada and Boris. => gap(Ada, Boris) == 2
      Two houses separate Ada from Boris. => gap(Ada, Boris) == 3
      Ada and Boris have two houses between them. => gap(Ada, Boris) == 3
      Ada and Boris are separated by one house. => gap(Ada, Boris) == 2
      Ada lives two doors away from Boris. => gap(Ada, Boris) == 2
      Ada and Boris are three places apart. => gap(Ada, Boris) == 3
      Ada is somewhere between Boris and Chen. => (Ada - Boris) * (Ada - Chen) < 0
      Ada is not anywhere between Boris and Chen. => (Ada - Boris) * (Ada - Chen) > 0
      Ada is between Boris and the dog, in that order. => Boris < Ada && Ada < dog
      Ada lives directly between Boris and the dog. => (Ada - Boris) * (Ada - dog) == -1`,
    refused: `
      Ada hates tea. => "hates"
      Ada is allergic to cats. => "allergic"
      Ada is scared of the dog. => "scared"
      Ada gave up coffee. => "gave up"
      Ada used to drink tea. => "used to"
      Ada no longer drinks tea. => "no"
      Ada probably drinks tea. => "probably"
      Ada drinks tea or lemonade. => "lemonade"
      Ada drinks cofee. => "cofee"
      The Dane, Zed, drinks tea. => "Zed"
      Ada likes Boris. => "likes"
      Ada admires the tea drinker. => two people
      Ada visits the Dane. => two people
      Ada is married to the Dane. => "married"
      Ada's rival drinks tea. => "rival"
      Ada's plumber drinks tea. => "plumber"
      Ada is the plumber of the Dane. => "plumber"
      Ada lives opposite the dog. => "opposite"
      Ada lives near Boris. => "near"
      Ada lives far from Boris. => "far"
      Ada lives in the house overlooking the red house. => "overlooking"
      Ada lives in the house fronting the red house. => "fronting"
      Ada is taller than Boris. => no category measures
      Ada is as tall as the Dane. => as tall as
      Ada is between Boris and Chen. => two ways
      Ada drinks tea or keeps the dog. => two ways
      Ada is next to either Boris or Chen. => two ways
      Ada is not next to Boris and Chen. => two ways
      Ada drinks tea and keeps the dog or lives in the red house. => more than one way
      Ada does not drink tea in the red house. => not clear
      Ada and Boris drink tea and coffee. => which
      Ada has the dog and Boris the horse. => not clear
      Ada doesn't keep the dog, nor does Boris. => not clear
      Ada doesn't keep the dog, nor is Boris. => not clear
      Ada lives next to Boris, and he drinks tea. => "he"
      Ada lives next to the person who does not drink tea. => "not"
      The person next to Ada does not drink tea. => not clear
      Ada lives next to the person who drinks tea and keeps the dog. => not clear
      Ada lives on the left. => that end or that half
      Ada lives in house 7. => none of the 5
      Ada drinks tea unless Boris does. => "unless"
      Nobody next to Ada drinks tea. => "Nobody"
      Ada, Boris and Chen are next to each other. => which pairs
      Ada follows Boris. => directly or not
      Ada is a woman. => only one item
      The tallest lives by the sea. => tallest
      Ada lives next to the end house. => several places`,
  },
  {
    name: "a magazine's puzzle",
    heading: `price: $10, $15, $20, $25, $30
buyer: Ada, Boris, Chen, Dara, Emil
plant: fern, ivy, cactus, orchid, rose
age: 20, 22, 25, 27, 31
month: January, March, April, May, August
weight: 2 kg, 3 kg, 4.5 kg, 6 kg, 8 kg`,
    wordings: `
      The fern costs $15. => fern == price_15
      Ada paid 20 dollars. => Ada == price_20
      Ada is 20 years old. => Ada == age_20
      The 25-year-old bought the $25 plant. => age_25 == price_25
      The 4.5kg plant isn't the ivy. => weight_45kg != ivy
      The plant that Ada bought is not the fern. => Ada != fern
      The cactus was repotted by Boris. => Boris == cactus
      Ada shopped in Jan. => Ada == January
      The fern costs less than the ivy. => fern < ivy
      The fern is more expensive than Ada's plant. => fern > Ada
      The fern was cheaper than the plant bought in May. => fern < May
      The fern costs $10 more than the ivy. => fern == ivy + 2
      Ada paid five dollars less than Boris. => Ada == Boris - 1
      The fern sold for 5 dollars more than the one Ada bought. => fern == Ada + 1
      The fern is dearer than the ivy by $5. => fern == ivy + 1
      The fern costs at least $10 less than the ivy. => fern <= ivy - 2
      The fern costs no more than the plant Ada bought. => fern <= Ada
      The fern doesn't cost more than the ivy. => fern < ivy
      The fern has a higher price than the ivy. => fern > ivy
      The fern costs more than the ivy but less than the rose. => fern > ivy && fern < rose
      The fern costs more than $17. => fern >= 3
      The fern costs at most $15. => fern <= 2
      The fern costs twice as much as the ivy. => of("price", fern) == 2 * of("price", ivy)
      The fern is half the price of the ivy. => 2 * of("price", fern) == of("price", ivy)
      The fern's weight is three times the ivy's. => of("weight", fern) == 3 * of("weight", ivy)
      The fern is the cheapest. => fern == 1
      The most expensive plant is not the ivy. => ivy != 5
      Ada bought the second heaviest plant. => Ada == weight_6kg
      The fern and the ivy are $10 apart. => gap(fern, ivy) == 2
      Ada is older than Boris. => of("age", Ada) > of("age", Boris)
      Ada is 5 years younger than the person who bought the fern. => of("age", Ada) + 5 == of("age", fern)
      Ada is older than 25. => of("age", Ada) > 25
      Ada is not the youngest. => Ada != age_20
      The fern weighs less than the ivy. => of("weight", fern) < of("weight", ivy)
      The fern is 1.5 kilos heavier than the ivy. => of("weight", fern) == of("weight", ivy) + 1.5
      The fern weighs 500 grams less than the ivy. => false
      Ada shopped before Boris. => of("month", Ada) < of("month", Boris)
      The fern was bought sometime after the ivy. => of("month", fern) > of("month", ivy)
      The fern was bought 2 months earlier than the ivy. => of("month", fern) + 2 == of("month", ivy)
      Ada came the month after Boris. => of("month", Ada) == of("month", Boris) + 1
      Ada came a month before Boris. => of("month", Ada) == of("month", Boris) - 1
      Ada arrived first. => Ada == January
      The fern was bought before April. => of("month", fern) < of("month", April)
      Of the fern and the $30 plant, one weighs 2 kg and the other was bought by Ada. => fern != 5 && (fern == weight_2kg && Ada == 5 || fern == Ada && weight_2kg == 5)
      The five plants are the fern, the $10 one, Ada's, the one bought in May and the 8 kg plant. => new Set([fern, 1, Ada, May, weight_8kg]).size == 5`,
    refused: `
      Ada has 20. => could be
      Ada has more than Boris. => could compare
      The fern costs 5 euros more than the ivy. => no category measures
      The fern is taller than the ivy. => no category measures
      Ada has more leaves than Boris. => no category measures
      Ada came 3 days after Boris. => that unit
      The fern costs $12. => "12"
      The fern costs between $10 and $25. => between
      Ada is the oldest of Boris and Chen. => not understood`,
  },
  {
    name: "attributes in sentences",
    heading: `There are 4 houses, numbered 1 to 4 from left to right, as seen from across the street. Each house is occupied by a different person.
 - Each person has a unique name: \`Peter\`, \`Alice\`, \`Bob\`, \`Eric\`
 - Each person has a favorite color: \`red\`, \`green\`, \`white\`, \`yellow\`
 - People have unique hair colors: \`black\`, \`brown\`, \`blonde\`, \`red\`
 - People have unique heights: \`very short\`, \`short\`, \`average\`, \`tall\`
 - Each person has a unique hobby: \`painting\`, \`cooking\`, \`photography\`, \`gardening\`
 - People own unique car models: \`ford f150\`, \`tesla model 3\`, \`honda civic\`, \`bmw 3 series\`
 - Each mother is accompanied by their child: \`Fred\`, \`Bella\`, \`Timothy\`, \`Alice\`
 - Each person has a unique birthday month: \`jan\`, \`feb\`, \`april\`, \`sept\`
 - Each person has a unique level of education: \`high school\`, \`associate\`, \`bachelor\`, \`master\`
 - Each person prefers a unique type of vacation: \`beach\`, \`mountain\`, \`city\`, \`cruise\`
 - Each person lives in a unique style of house: \`ranch\`, \`victorian\`, \`modern\`, \`colonial\`
## Clues:`,
    wordings: `
      The person who has red hair is Peter. => haircolors_red == Peter
      The person whose favorite color is red is Peter. => favoritecolor_red == Peter
      The person who loves red has black hair. => favoritecolor_red == black
      Alice is directly left of the person who is very short. => name_Alice + 1 == veryshort
      The person who is short is in the second house. => short == 2
      The person who has an average height is not Bob. => average != Bob
      The person who paints as a hobby is Eric. => painting == Eric
      The photography enthusiast is the person who enjoys gardening. => false
      The person who loves cooking and Bob are next to each other. => gap(cooking, Bob) == 1
      The person who owns a Ford F-150 is somewhere to the left of the person who owns a Tesla Model 3. => fordf150 < teslamodel3
      The person's child is named Fred is Bob. => Fred == Bob
      The person's child is named Alice is in the first house. => child_Alice == 1
      The person who is the mother of Timothy is directly left of Eric. => Timothy + 1 == Eric
      The person whose birthday is in September is not in the fourth house. => sept != 4
      The person with a master's degree is the person with a high school diploma. => false
      The person with an associate's degree is somewhere to the right of Bob. => associate > Bob
      The person who enjoys mountain retreats is Bob. => mountain == Bob
      The person who prefers city breaks is directly left of Bob. => city + 1 == Bob
      The person who likes going on cruises is Eric. => cruise == Eric
      The person in a ranch-style home is Peter. => ranch == Peter
      There are two houses between the person residing in a Victorian house and Eric. => gap(victorian, Eric) == 3`,
    refused: `
      Peter goes with red. => could be
      Peter is in the middle. => no single middle`,
  },
  {
    name: "a board",
    heading: `board: 3x3
animal: Ant, Bee, Cat, Dog, Eel, Fox, Gnu, Hen, Ibis`,
    wordings: `
      The Ant is in the center. => Ant == 5
      Ant is in the middle square. => Ant == 5
      Ant is in the top-left corner. => Ant == 1
      Ant is bottom middle. => Ant == 8
      Ant is in row 2, column 3. => Ant == 6
      Ant is in the middle of the top row. => Ant == 2
      Ant is in the top row. => row(Ant) == 1
      Ant is in the second column. => col(Ant) == 2
      Ant is not in the left-hand column. => col(Ant) != 1
      Ant is in the middle row, but not in the centre. => Ant == 4 || Ant == 6
      Ant is in the top row or the bottom row. => row(Ant) != 2
      Ant is in one of the corners. => [1, 3, 7, 9].includes(Ant)
      Ant and Bee are both in corners. => [Ant, Bee].every((x) => [1, 3, 7, 9].includes(x))
      Neither Ant nor Bee is in a corner. => [Ant, Bee].every((x) => ![1, 3, 7, 9].includes(x))
      Ant is on an edge. => Ant != 5
      Ant is on the edge but not in a corner. => Ant % 2 == 0
      The top row holds Ant and Bee. => row(Ant) == 1 && row(Bee) == 1
      Ant touches Bee. => gap(row(Ant), row(Bee)) + gap(col(Ant), col(Bee)) == 1
      Ant is next to Bee. => gap(row(Ant), row(Bee)) + gap(col(Ant), col(Bee)) == 1
      Ant and Bee do not share an edge. => gap(row(Ant), row(Bee)) + gap(col(Ant), col(Bee)) != 1
      Ant and Bee are not touching. => gap(row(Ant), row(Bee)) + gap(col(Ant), col(Bee)) != 1
      Ant is diagonally adjacent to Bee. => gap(row(Ant), row(Bee)) == 1 && gap(col(Ant), col(Bee)) == 1
      Ant is in the same row as Bee. => row(Ant) == row(Bee)
      Ant shares a column with Bee. => col(Ant) == col(Bee)
      Ant and Bee are in different rows. => row(Ant) != row(Bee)
      Ant and Bee are not in the same row or column. => row(Ant) != row(Bee) && col(Ant) != col(Bee)
      Ant, Bee and Cat are all in the same row. => row(Ant) == row(Bee) && row(Bee) == row(Cat)
      No two of Ant, Bee and Cat share a row or a column. => [row, col].every((f) => new Set([Ant, Bee, Cat].map(f)).size == 3)
      No two of Ant, Bee and Cat are in the same column. => new Set([Ant, Bee, Cat].map(col)).size == 3
      No two of Ant, Bee and Cat are in corners. => [Ant, Bee, Cat].filter((x) => [1, 3, 7, 9].includes(x)).length < 2
      No row contains more than one of Ant, Bee and Cat. => new Set([Ant, Bee, Cat].map(row)).size == 3
      Ant is above Bee. => row(Ant) < row(Bee)
      Ant is in a lower row than Bee. => row(Ant) > row(Bee)
      Ant is directly below Bee. => Ant == Bee + 3
      Ant is above Bee in the same column. => row(Ant) < row(Bee) && col(Ant) == col(Bee)
      Ant is two rows above Bee. => row(Ant) + 2 == row(Bee)
      Ant is left of Bee. => col(Ant) < col(Bee)
      Ant is immediately right of Bee. => row(Ant) == row(Bee) && Ant == Bee + 1`,
    refused: `
      Ant is in row 4. => no place
      Ant is opposite Bee. => "opposite"
      Ant is between Bee and Cat. => between
      Animals with consecutive initials never touch. => not understood
      Ant, Bee and Cat are not in the same row. => which pairs`,
  },
];
