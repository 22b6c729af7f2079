# The ladder of ranks and the Universal Table. A rank runs from its lowest number, which is also the initial
# number of a new hero, up to the next rank's. The last three columns are the lowest d100 roll of each colour.

#  name        short   lowest  green  yellow  red
- [Shift 0,    Sh0,    0,      66,    95,     100]
- [Feeble,     Fe,     1,      61,    91,     100]
- [Poor,       Pr,     3,      56,    86,     100]
- [Typical,    Ty,     5,      51,    81,     98]
- [Good,       Gd,     8,      46,    76,     98]
- [Excellent,  Ex,     16,     41,    71,     95]
- [Remarkable, Rm,     26,     36,    66,     95]
- [Incredible, In,     36,     31,    61,     91]
- [Amazing,    Am,     46,     26,    56,     91]
- [Monstrous,  Mn,     63,     21,    51,     86]
- [Unearthly,  Un,     88,     16,    46,     86]
- [Shift X,    ShX,    126,    11,    41,     81]
- [Shift Y,    ShY,    176,    7,     41,     81]
- [Shift Z,    ShZ,    351,    4,     36,     76]
- [Class 1000, CL1000, 1000,   2,     36,     76]
- [Class 3000, CL3000, 3000,   2,     31,     71]
- [Class 5000, CL5000, 5000,   2,     26,     66]
- [Beyond,     B,      null,   2,     21,     61]
