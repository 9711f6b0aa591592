# House rules, as a family might write them.
extends: ripple
name: grandma
points: {K: 0, JK: -5}
blocks: {2: -25, 5: null}
ripple: column
end: {rounds: 2}
