"""What each word does in a sentence, as the tags that `grammar` matches.

    N a name     I I         M me         E we        Y you       H he, she   O other people
    B is         P are       z 's         J it is     ~ not       & and       | or
    + loyal      - a spy     g sensible   w odd       l less      o out       = so is, too
    T trust      S suspect   D doubt      F take for  A side with, take along X leave out
    K think      U be sure   u understand V see a card            R say, or what another thinks
    G a team     L a team without         C if        c hope, or another sign of what is not so
    Q who, what  W why       / because    ! but       x any other word        , . ? themselves

Words under no tag are skipped, and so are other adverbs in -ly. Czech is written without
accents, `_` joins the words of a phrase, and `*` stands for any ending.
"""

from typing import Final

_MARKS: Final = {",": ", ( ) - – —", ".": ". ! ; …", "?": "?", "&": "& +", "|": "/", "": ":"}

ENGLISH: Final = _MARKS | {
    "&": "and & + nor plus as_well_as",
    "|": "or / either one_of between among out_of",
    "": """: a an the that so_very very def prob most more still also now just quite pretty rather
        kinda kind_of sort_of bit little somewhat super indeed already always even much both all two
        maybe perhaps might may could would will ll d can should must gonna going_to have_to has_to
        got_to need_to want_to wanna tend_to like_to inclined_to willing_to start started starting
        to do does be been being have has ve for_sure for_now right_now so_far at_least 100 %
        of_course at_this_point at_the_moment to_me in_my_opinion imo tbh lol haha ok okay well hm
        hmm yeah yes oh hey please lets let_s let_us trust_me believe_me too_much on_the one_of_the
        our my real other second some again as_a as_the like_a like_the nobody_but no_one_but almost
        darn damn deffo defo fr ngl rn atm btw gotta not_only without_a_doubt without_doubt somehow
        anymore any_more for_real at_all""",
    "I": "i",
    "IB": "im i_m",
    "IA": "im_with i_m_with i_am_with",
    "M": "me myself",
    "YTM": "you_trust_me u_trust_me you_believe_me",
    "E": "we us",
    "Y": "you u ya",
    "YB": "youre you_re ur you_are u_r",
    "H": "he she him her",
    "HB": "hes shes he_s she_s",
    "O": "they people everyone everybody nobody someone somebody anyone others no_one you_guys",
    "B": """is am was seems looks feels sounds appears acts acted acting seems_like looks_like
        feels_like sounds_like smells_like is_so must_be has_to_be might_be may_be happens_to_be
        appears_to_be seems_to_be should_be would_be will_be has_been remains = checked_out
        checks_out""",
    "P": "are re r seem look feel_so sound appear act were are_so have_been",
    "B~": "isnt isn_t aint ain_t cant_be can_t_be cannot_be wasnt wasn_t",
    "P~": "arent aren_t",
    "z": "s s_card s_role s_loyalty",
    "~": """not dont don_t doesnt doesn_t never no_longer cant can_t cannot wont won_t wouldnt
        wouldn_t shouldnt shouldn_t didnt didn_t hasnt hasn_t haven_t havent unlikely hardly hard_to
        barely rarely scarcely falsely wrongly no_reason no_way_to zero no everyone_except
        everyone_but anyone_but anyone_except everybody_but""",
    "~K": "neither no_way no_chance",
    "=": """so_is so_are so_am too as_well same_goes_for ditto same_as same_for same_with neither_is
        nor_is""",
    "+": """good loyal innocent clean clear cleared trustworthy trusted legit safe honest reliable
        resistance blue merlin percival commander servant town one_of_us on_our_side on_my_side
        on_good_side on_the_good_side on_our_team with_us a_safe_bet safe_bets rebel rebels
        not_a_threat telling_the_truth truthful""",
    "-": """spy spies evil evils bad baddie baddies traitor traitors liar liars lying bluffing
        guilty red mole saboteur saboteurs impostor imposter morgana mordred assassin minion minions
        fake good_liar good_spy one_who_failed imp oberon culprit culprits on_the_bad_side
        on_the_evil_side""",
    "B-": """as_evil as_bad as_a_spy as_spies lies lied sabotaged failed_it failed_the_mission
        failed_the_quest failed_that played_fail fails_every sabotages played_the_fail
        played_a_fail""",
    "g": """consistent logical reasonable solid genuine convincing helpful fine right correct
        sensible credible credibility proven plausible alright valid confirmed""",
    "Bg": """makes_sense made_sense make_sense made_good made_a_good makes_a_good has_a_point
        has_a_good good_point good_points good_choice good_pick adds_up add_up is_sound was_framed
        got_framed being_framed should_be_on should_stay should_come should_be_included
        needs_to_be_on has_my_trust earned_my_trust""",
    "Bw": """makes_no_sense made_no_sense make_no_sense failed contradicts contradicted slipped
        lost_all_my_trust lost_my_trust should_not_be_on shouldnt_be_on shouldn_t_be_on
        should_be_off should_be_removed should_be_excluded framed_me shouldnt_go shouldn_t_go
        should_not_go worries_me scares_me bothers_me makes_me_nervous made_me_nervous
        gives_me_bad_vibes has_bad_vibes""",
    "w": """sus suss sussy suspicious suspiciously untrustworthy shady fishy sketchy dodgy weird
        weirdly strange strangely odd questionable inconsistent illogical unconvincing doubtful
        defensive scummy contradicting contradictory misleading hiding flip_flopping confusing
        teaming_up team_up defending_each_other working_together framing deflecting desperate
        nervous aggressive excluded a_problem the_problem risky all_over_the_place flip_floppy
        flip_flops lying_low casting_shade throwing_shade suspicous suspicios suspisious suspicius
        sketch iffy sneaky shifty in_cahoots colluding covering_for attacking_me up_to_something
        too_quiet too_eager trying_to_frame trying_to_fool trying_to_trick shift_the_blame
        shifting_the_blame playing_us interesting_that interesting_how""",
    "L": "team_without party_without quest_without mission_without",
    "J": "its it_s it_is it_was it_must_be it_has_to_be it_seems i_find_it",
    "l": "less least",
    "o": "out off",
    "G": "team teams party parties quest quests mission missions proposal",
    "T": """trust trusting believe belief_in believe_in trust_in faith_in confidence_in vouch_for
        rely_on trust_for confident_in confident_about have_trust_in""",
    "S": """suspect suspecting distrust mistrust accuse blame suspicious_of suspicious_about
        suspicious_on suspicious_towards sus_of sus_on suspicion suspicions suspects_are
        suspicion_of suspicion_on suspicion_about suspicions_about suspicions_of suspicions_on
        suspicions_are suspect_is wary_of skeptical_of sceptical_of worried_about concerned_about
        concerns_about cast_doubt_on allegations_of allegations_against doubts_about doubts_on
        doubtful_of doubtful_about lost_trust_in lose_trust_in my_eye_on bad_feeling_about
        money_is_on signal_against lost_my_trust moneys_on money_s_on my_bet_is my_guess_is
        hesitant_about uneasy_about nervous_about bad_vibes_from watch_out_for beware_of
        careful_with eye_on onto""",
    "D": "doubt doubting",
    "A": """proposal_is party_is team_is party_would_be team_would_be party_of team_of
        party_should_be team_should_be agree_with side_with support include including take pick
        choose add adding keep keeping bring put putting propose suggest prefer send go_with
        stick_with fine_with happy_with ok_with okay_with comfortable_with good_with agree_with_what
        agree_to agreed_with like approve accept want try select selecting taking picking choosing
        proposing nominate recommend vote_for vote_yes_for vote_yes_on in_favor_of in_favour_of
        lean_towards leaning_towards persuaded_by convinced_by stand_with defend leave approving
        accepting supporting agreeing_with siding_with endorse voting_for voting_yes_for bringing
        sending best_bet_is""",
    "X": """exclude excluding remove removing replace replacing swap swap_out drop kick avoid
        leave_out take_out take_off get_rid_of disagree_with disagree_with_what disapprove reject
        dislike oppose instead_of vote_against vote_no_on vote_no_for vote_no_to turn_against
        turned_against voting_no_because_of voted_no_because_of rejecting dropping kicking avoiding
        voting_against voting_no_on veto""",
    "K": """think feel feel_like guess reckon bet assume conclude agree means shows proves
        seems_that it_seems_like it_looks_like it_feels_like seemed_like swear promise admit confess
        afraid worried worry fear confident_that positive""",
    "U": "sure certain convinced confident know idea clue",
    "u": "understand see get",
    "R": """say says said saying claim claims claimed claiming thinks believes suspects trusts
        doubts distrusts knows told tells calls called calling accuses accused accusing implying
        insist insists according_to mean suggests suggested wants pretend pretends pretending argue
        argues argued supported supposedly allegedly reportedly""",
    "V": "saw seen checked inspected investigated looked_at",
    "C": "if unless suppose supposing assuming imagine in_case kidding jk joking",
    "c": """whether otherwise else thought used_to hope wish wonder wondering until whoever could_be
        could_also_be not_necessarily isnt_necessarily isn_t_necessarily""",
    "Q": "who whom whos what how which_one thoughts",
    "W": "why explain how_come to_explain to_vote to_tell to_answer",
    "/": "because cause cuz coz since so as therefore thus hence then which given when while",
    "!": "but however though although yet despite whereas anyway either_way",
    "x": """good_at bad_at good_to_go good_luck bad_luck too_bad my_bad good_game bad_idea good_idea
        good_player bad_player no_problem no_doubt vote_no voted_no voting_no failed_to""",
    "IV": "my_check my_check_says my_check_shows my_check_showed",
}

CZECH: Final = _MARKS | {
    "&": "a i & + ani",
    "|": "nebo anebo ci bud / jeden_z jedna_z nekdo_z",
    "": """: ,_ze ze fakt opravdu vazne urcite jiste jasne jasny jasna asi nejspis spis snad mozna
        pravdepodobne rozhodne stoprocentne tutove evidentne ocividne zjevne dost docela hodne moc
        velmi trochu celkem pekne uplne naprosto vubec proste porad stale uz ted zatim nejvic vic
        prece teda tedy vlastne totiz no hele jo ano to ten ta ti_dva oba obe mi se si nam tu tady
        bych bychom jako na_100 na_sto_procent 100 % na_beton ani_trochu ani_za_mak ani_slovo nejak
        nejaky druhy dalsi taky_ze byt za ver_mi verte_mi zadny zadna plne prosim osobne ja sam muj
        moje nas hlavni hlavne nikdy strasne hrozne tak kartu jen jenom pouze""",
    "IK": """myslim tipuju tipuji tusim podle_me podle_mne dle_meho rekl_bych rekla_bych mam_pocit
        vsadim sazim prisaham priznavam zda_se tvrdim rikam sazim_na""",
    "I~K": "nemyslim neveril_bych_,_ze",
    "IU": "vim jsem_si_jist* chapu",
    "I~U": "nevim netusim nejsem_si_jist* nechapu",
    "IB": "jsem sem ja_jsem patrim",
    "IB~": "nejsem nejsu",
    "M": "me mne sobe sebe",
    "RM": "veris_mi neveris_mi mi_veris mi_neveris",
    "Y": "ty tobe te tebe ti",
    "YB": "jsi ses ty_jsi ty_ses",
    "YB~": "nejsi",
    "YB-": "lzes kecas",
    "H": "on ona mu ho ji jemu jeho",
    "O": "oni vsichni nikdo nekdo ostatni lidi",
    "B": """je bude byl byla vypada pusobi prijde pripada chova patri hraje musi_byt muze_byt
        zda_byt =""",
    "P": "jsou sou budou vypadaji pusobi_oba prijdou chovaji patri_oba jsme",
    "B~": "neni nebude nevypada nepusobi neprijde nepatri nemuze_byt nebyl nebyla",
    "P~": "nejsou nebudou nevypadaji",
    "~": "ne nikoli nikoliv vsem_krome",
    "=": "taky take tez rovnez jakbysmet stejne_jako",
    "+": """odboj* v_odboji z_odboje k_odboji s_odbojem cisty cista cisti ciste cistej hodny hodna
        hodnej hodni dobry dobra dobrej dobri nevinn* loajaln* verny verna verni duveryhodn*
        spolehliv* poctiv* v_pohode v_poradku v_poho ok s_nami nasinec bezpecn* cistak* velitel*
        merlin na_nasi_strane""",
    "-": """spion* spiok* speh* zradc* zradky* lhar* zly zla zlej zli zloun* zaporak* saboter* krtek
        krysa agent* spy vinik* podvodni*""",
    "B-": """lze lzou keca blafuje sabotuje sabotoval* smrdi nesedi nelibi nezda lhal lhala mlzi
        zradil* potopil* sabotuji""",
    "B+": "nelze nekeca mluvi_pravdu rika_pravdu to_nebyl to_nebyla to_byt_nemuze",
    "Bg": "ma_pravdu",
    "w": "podezrel* neduveryhodn* sus divn* zvlastn*",
    "l": "min mene nejmin nejmene",
    "G": "tym tymu tymem misi mise do_tymu na_misi v_tymu z_tymu",
    "IT": """verim duveruj* rucim verime veril_bych verila_bych da_verit muzeme_verit verte
        bych_veril*""",
    "I~T": """neverim neduveruj* neverime neverte never neda_verit nemuzeme_verit nemuzu_verit
        neveril_bych neverila_bych nelze_verit bych_neveril* prestavam_verit""",
    "IS": """podeziram podezrivam obvinuj* mam_podezreni_na podezreni_pada_na pozor_na bacha_na
        tipuju_na tipuji_na muj_tip_je mam_spatny_pocit_z""",
    "I~S": "nepodeziram nepodezrivam",
    "ID": "pochybuj* pochybuju_o pochybuji_o",
    "IA": """souhlasim_s souhlasim_se beru vezmi vezmete vem vemte chci vzal_bych vzala_bych vezmu
        vezmeme poslete posli navrhuj* podporuj*""",
    "IX": """nechci neberu neber neberte vynech* vyhod* nebral_bych nebrala_bych nevezmu neposil*
        nesouhlasim_s nesouhlasim_se nejdu_s nepujdu_s nejdu nepujdu neschval* hlavne_ne""",
    "IF": "mam povazuj*",
    "R": """rika rikal* rikas rikaji veris neveris podeziras podezirate podezrivas rekl* tvrdi*
        mysli myslis myslite pry prej podle veri neveri podezira podezriva obvinuje pise psal*
        nerikam netvrdim neznamena""",
    "IV": """videl_jsem videla_jsem jsem_videl* proveril* proveroval* jsem_proveril*
        jsem_proveroval* moje_proverka proverka_ukazala zkontroloval_jsem zkontrolovala_jsem
        proveril_jsem proverila_jsem""",
    "C": """kdyby* jestli* pokud kdyz ledaze zda li by dejme_tomu myslel* doufam predpokladejme
        co_kdyz vtip sranda""",
    "Q": "kdo koho komu kym co jak ktery copak nazor",
    "W": "proc vysvetli* jak_to",
    "/": "protoze takze proto jelikoz nebot tudiz pac",
    "!": "ale jenze vsak avsak zato ovsem ackoli prestoze",
    "x": "diky ahoj tom tomu toho tim dobry_den dobry_napad dobra_hra",
    "I&": "ja_a",
    "&I": "a_ja",
    "J": "je_to byl_to byla_to bude_to to_musi_byt musi_to_byt",
    ",g": ",_ze_jo",
}
