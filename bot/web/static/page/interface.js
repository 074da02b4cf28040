// Written by `python -m scripts.web_types` from bot/web/interface.py, which describes each field.

/**
 * @typedef {object} Span
 * @property {string} text
 * @property {"command" | "order" | "seat" | "text" | "time"} [kind]
 * @property {string} [value]
 */

/**
 * @typedef {object} Text
 * @property {Array<Array<Span>>} lines
 */

/**
 * @typedef {object} Problem
 * @property {Array<Array<Span>>} problem
 */

/**
 * @typedef {object} Ticket
 * @property {number} prompt
 * @property {number} orders
 */

/**
 * @typedef {object} Player
 * @property {string} seat
 * @property {string} name
 * @property {string} colour
 * @property {boolean} is_awaited
 * @property {boolean} is_out
 * @property {boolean} is_computer
 */

/**
 * @typedef {object} Kind
 * @property {string} verb
 * @property {string} caption
 * @property {string} summary
 * @property {boolean} is_asked
 * @property {boolean} is_whole
 * @property {string} note
 */

/**
 * @typedef {object} Shortcut
 * @property {string} name
 * @property {string} says
 * @property {string} note
 * @property {string | null} place
 * @property {Array<string>} places
 */

/**
 * @typedef {object} Entry
 * @property {number} pick
 * @property {string} label
 * @property {string} [note]
 * @property {string | null} [place]
 * @property {string | null} [item]
 * @property {number} [most]
 */

/**
 * @typedef {object} Range
 * @property {number} least
 * @property {number} most
 * @property {Array<number> | null} only
 */

/**
 * @typedef {object} Menu
 * @property {string} verb
 * @property {string} caption
 * @property {Array<number>} picks
 * @property {string} checksum
 * @property {string} asks
 * @property {Array<Entry>} entries
 * @property {Range | null} range
 * @property {boolean} is_tally
 * @property {Array<string>} so_far
 * @property {Array<string>} places
 * @property {Array<Array<Span>>} beside
 * @property {string} bill
 * @property {Array<Shortcut>} shortcuts
 * @property {Array<number>} aimed
 */

/**
 * @typedef {object} Way
 * @property {string} verb
 * @property {string} caption
 * @property {Menu} menu
 * @property {number | null} pick
 */

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {Array<Array<Span>>} about
 * @property {Array<string>} borders
 * @property {Array<Way>} ways
 */

/**
 * @typedef {object} Draft
 * @property {number} number
 * @property {string} text
 * @property {Array<string>} places
 */

/**
 * @typedef {object} Lesson
 * @property {string} hint
 * @property {string} button
 * @property {string} order
 */

/**
 * @typedef {object} Vote
 * @property {Array<Span>} question
 * @property {string} yes
 * @property {string} no
 */

/**
 * @typedef {object} Circle
 * @property {Array<string>} seats
 * @property {number} messages
 * @property {number} unread
 */

/**
 * @typedef {object} Seat
 * @property {string} seat
 * @property {Ticket} ticket
 * @property {boolean} is_awaited
 * @property {Array<Array<Span>>} asked
 * @property {Array<Array<Span>>} hand
 * @property {Array<Array<Span>>} notes
 * @property {Array<Kind>} kinds
 * @property {Array<Shortcut>} shortcuts
 * @property {Menu | null} menu
 * @property {Array<string>} places
 * @property {string | null} focus
 * @property {boolean} is_queueing
 * @property {boolean} has_queue
 * @property {boolean} can_undo
 * @property {Array<Draft>} drafts
 * @property {Array<string>} readings
 * @property {Array<Span>} doctrine
 * @property {Array<Kind>} standing
 * @property {Lesson | null} lesson
 * @property {Array<Vote>} votes
 * @property {Array<Circle>} circles
 * @property {Array<string>} partners
 */

/**
 * @typedef {object} State
 * @property {number} game
 * @property {string} title
 * @property {string} rules
 * @property {string} stage
 * @property {Array<Player>} players
 * @property {Array<Array<Span>>} waiting
 * @property {Array<Array<Span>>} status
 * @property {Array<Array<Span>>} report
 * @property {Array<string>} sheets
 * @property {string} board
 * @property {import("../board/types.js").Scene | null} scene
 * @property {Seat | null} you
 * @property {string | null} spectators_link
 * @property {string | null} competition_link
 * @property {string} round
 */

/**
 * @typedef {object} Turn
 * @property {number} index
 * @property {string} title
 * @property {number} round
 * @property {string | null} seat
 */

/**
 * @typedef {object} PastTurn
 * @property {string} title
 * @property {Array<Array<Span>>} report
 * @property {import("../board/types.js").Scene | null} scene
 */

/**
 * @typedef {object} Message
 * @property {number} number
 * @property {number} at
 * @property {string} seat
 * @property {Array<Span>} speaker
 * @property {string} words
 */

/**
 * @typedef {object} Conversation
 * @property {Array<string>} seats
 * @property {Array<Message>} messages
 * @property {boolean} has_earlier
 * @property {string} privacy
 */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {Array<string>} columns
 * @property {Array<Array<string>>} rows
 * @property {Array<string | null>} links
 */

/**
 * @typedef {object} Competition
 * @property {string} title
 * @property {Array<Array<Span>>} about
 * @property {Section | null} table
 * @property {Array<Section>} rounds
 * @property {boolean} is_bracket
 */

/**
 * @typedef {object} Picks
 * @property {string} verb
 * @property {Array<number>} picks
 * @property {Record<string, number> | null} amounts
 * @property {number | null} aim
 * @property {string} checksum
 */

/**
 * @typedef {object} Writing
 * @property {string} text
 */

/**
 * @typedef {object} Pick
 * @property {"pick"} act
 * @property {string} verb
 * @property {Array<number>} [picks]
 * @property {string} [checksum]
 * @property {number | null} [pick]
 * @property {Record<string, number> | null} [amounts]
 */

/**
 * @typedef {object} Give
 * @property {"give"} act
 * @property {string} name
 */

/**
 * @typedef {object} Finish
 * @property {"finish"} act
 * @property {string} verb
 * @property {Array<number>} picks
 * @property {string} name
 */

/**
 * @typedef {object} Write
 * @property {"write"} act
 * @property {string} text
 * @property {boolean} [confirmed]
 */

/**
 * @typedef {object} Confirm
 * @property {"confirm"} act
 */

/**
 * @typedef {object} Choose
 * @property {"choose"} act
 * @property {number} number
 */

/**
 * @typedef {object} Undo
 * @property {"undo"} act
 */

/**
 * @typedef {object} TakeBack
 * @property {"take-back"} act
 * @property {number} number
 */

/**
 * @typedef {object} Unqueue
 * @property {"unqueue"} act
 */

/**
 * @typedef {object} Tell
 * @property {"tell"} act
 * @property {Array<string>} seats
 * @property {string} text
 */

/**
 * @typedef {object} Seen
 * @property {"seen"} act
 * @property {number} [notes]
 * @property {Array<string>} [seats]
 */

/**
 * @typedef {object} Revoke
 * @property {"revoke"} act
 */

/**
 * @typedef {object} Request
 * @property {string} key
 * @property {Ticket} ticket
 * @property {Pick | Give | Finish | Write | Confirm | Choose | Undo | TakeBack | Unqueue | Tell | Seen | Revoke} act
 */

/**
 * @typedef {object} Result
 * @property {State | null} state
 * @property {Array<Array<Span>>} lines
 * @property {Array<Array<Span>>} refused
 * @property {Menu | null} menu
 * @property {Array<Span> | null} warning
 * @property {Pick | Give | Finish | Write | Confirm | Choose | Undo | TakeBack | Unqueue | Tell | Seen | Revoke | null} go_ahead
 * @property {string} unplayed
 * @property {string | null} focus
 */

/** @typedef {Pick | Give | Finish | Write | Confirm | Choose | Undo | TakeBack | Unqueue | Tell | Seen | Revoke} Act */

export {};
