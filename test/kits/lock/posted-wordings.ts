/** Wordings in the voices of posted puzzles. The forms are those of wordings.test.ts. */
export const POSTED = `
  One number is right and in the correct position => 1 0
  1 digit is correct & at the right place => 1 0
  One of the numbers is correct and is also in the correct location => 1 0
  One digit is correct and it's exactly where it should be => 1 0
  You have one correct digit, and it is in the right spot => 1 0
  You've got one digit right, in the right place => 1 0
  One number is correct and placed right => 1 0
  One digit is right and so is its position => 1 0
  One number is correct, as is its position => 1 0
  One number is correct and in order => 1 0
  One correct number in its rightful place => 1 0
  One digit is right and occupies the correct position => 1 0
  One digit is accurate and accurately placed => 1 0
  One number is correct and nicely placed => 1 0
  Only 1 number is correct and it is well-positioned => 1 0
  One digit matches and is in the matching position => 1 0
  One digit is part of the combination and is in the correct slot => 1 0
  One digit right, position right => 1 0
  1 right number, right spot => 1 0
  One number is correct and in the right place; the other three are wrong => 1 0
  One number is correct and in the right place, and nothing else is correct => 1 0
  One digit is correct and doesn't need to move => 1 0
  One number's correct and it's in the right place => 1 0
  One digit is correct and not in the wrong place => 1 0
  One (1) digit is correct and in the right place => 1 0
  One number is correct but it's not in the right spot => 0 1
  One digit is right, but its position isn't => 0 1
  One digit is right, but not its position => 0 1
  One digit is correct but its place is not correct => 0 1
  One number is correct but wrongly positioned => 0 1
  One number is correct but at a wrong place => 0 1
  One number correct but placed in the wrong spot => 0 1
  One number is correct but is placed in the wrong position => 0 1
  One digit is right but has been put in the wrong place => 0 1
  One digit is correct but located in the wrong position => 0 1
  One digit is correct but should be somewhere else => 0 1
  One digit is correct but belongs in a different position => 0 1
  One digit belongs in the code but not in this position => 0 1
  One digit is in the code, just not there => 0 1
  One digit is in the code but not where it is now => 0 1
  One digit is correct but out of order => 0 1
  One digit is correct, however it is mispositioned => 0 1
  One number is right, but it is in the wrong column => 0 1
  One digit is correct but its position is off => 0 1
  One digit is correct but occupies the wrong slot => 0 1
  One number is correct but wrong place => 0 1
  One correct, wrong spot => 0 1
  One is right but isn't where it belongs => 0 1
  One number is correct but not in its proper place => 0 1
  1 number is correct, but is not in the correct order => 0 1
  There is one correct digit, but it is incorrectly placed => 0 1
  Contains one correct digit in an incorrect position => 0 1
  A digit is correct but in the wrong place => 0 1
  A number is correct and well placed => 1 0
  One misplaced digit, nothing else => 0 1
  One number is correct but in the wrong place. The others are incorrect. => 0 1
  One digit is right, except it's in the wrong place => 0 1
  One number is correct but unfortunately in the wrong place => 0 1
  One digit exists in the code but in a different place => 0 1
  Two numbers are correct but both are wrongly placed => 0 2
  Two digits are right, but neither of them is in the right position => 0 2
  Two digits are correct but not in the correct positions => 0 2
  Two numbers are correct but their positions are wrong => 0 2
  Two numbers are correct but their places aren't => 0 2
  Two correct numbers, both in the wrong spots => 0 2
  Two digits are correct, but each is in the wrong place => 0 2
  Two digits are correct but neither one is placed correctly => 0 2
  Two digits are right but need to be moved => 0 2
  Two digits are right but neither is where it should be => 0 2
  2 numbers are correct but are in wrong places => 0 2
  Two out of four digits are correct, but in the wrong places => 0 2
  A couple of digits are right but misplaced => 0 2
  Two digits are correct and in the right places => 2 0
  Two numbers are correct and both are in their correct positions => 2 0
  Two digits are correct and neither is misplaced => 2 0
  Two numbers are correct, only one of which is in the right place => 1 1
  Two digits are correct; one is in the right place, the other isn't => 1 1
  Two digits are correct. One is well placed and the other is wrongly placed. => 1 1
  Two numbers are correct - one in the right place, one not => 1 1
  Two digits are right, but just one of them is correctly placed => 1 1
  Two correct digits (one well placed, one misplaced) => 1 1
  One digit is in the right place and another is in the wrong place => 1 1
  One digit is right and well placed, and one more is right but misplaced => 1 1
  One is right and in place, a second is right but out of place => 1 1
  1 in the right spot, 2 in the wrong spot => 1 2
  Three digits are correct, but only one is in its place => 1 2
  Three numbers are right, two of them in the right place => 2 1
  Three numbers are correct but none are in the right place => 0 3
  Three correct, all in wrong positions => 0 3
  All the numbers are correct but all are in the wrong place => 0 4
  Every digit is right, but none is in the right place => 0 4
  All four are correct, two of them well placed => 2 2
  All but one of the digits are correct, and none is well placed => 0 3
  Two bulls and a cow => 2 1
  A bull and two cows => 1 2
  No bulls and one cow => 0 1
  1 black, 2 white => 1 2
  one hit and one near miss => 1 1
  2 blows, 1 hit => 1 2
  one hit, in the wrong place => 0 1
  Nothing is right => 0 0
  Nothing here is correct => 0 0
  None correct => 0 0
  None are right => 0 0
  No number is correct => 0 0
  All numbers are incorrect => 0 0
  All of these digits are wrong => 0 0
  Every single digit is wrong => 0 0
  None of these numbers appear in the combination => 0 0
  None of the digits belong to the code => 0 0
  These digits are not in the code => 0 0
  These numbers are all wrong => 0 0
  The code contains none of these digits => 0 0
  There are no correct numbers => 0 0
  There aren't any correct digits => 0 0
  Not one digit is correct => 0 0
  All four digits are incorrect => 0 0
  Completely wrong => 0 0
  0 correct => 0 0
  Sorry, nothing is correct => 0 0
  One digit is wrong => 0-3 0-3
  One digit is in the wrong place => 0-3 1
  One digit is correct but not necessarily in the right place => 0-1 0-1
  Two digits are correct but both are not well placed => 0 2`;

export const POSTED_REFUSED = `
  The 1 is correct => name a digit
  The 2 is correct and well placed => name a digit
  Number 3 is correct but misplaced => name a digit
  3 is in the right place => name a digit
  There is a 2 in the code => name a digit
  Not all of them are wrong
  One digit is correct but may be in the wrong place
  One digit is correct and in the first place
  One digit is right and one place to the left
  One digit is in the right place, or maybe two
  One digit is off by one
  The last digit is right
  Half of the digits are correct
  One digit is correct and is next to its place
  One number is correct and is on the right
  Two digits are correct but are not both in the right place
  Two digits are correct but not all in the right place
  One digit is correct and in the same place as before
  Two digits are the same
  Two are correct and one is wrong`;
