"""Simplified Chinese."""

from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language
from tests.scripted_ollama import SMALL

from .readings import house, misread

SUITE = {
    "regional_tag": "zh-Hans",
    "names": {
        "kitchen": "厨房",
        "bedroom": "卧室",
        "kitchen_light": "厨房灯",
        "bedroom_light": "卧室灯",
        "lock": "前门",
    },
    "command": ("打开厨房灯", "已打开厨房灯。"),
    "question": ("卧室灯开着吗？", "不，卧室灯关着。"),
    "negation": "别打开厨房灯",
    "which": ("开灯", "你指哪一个：卧室灯还是厨房灯？"),
    "which_answer": ("卧室的那个", "已打开卧室灯。"),
    "unlock": ("解锁前门", "是否解锁前门？"),
    "yes": ("好的，谢谢", "已解锁前门。"),
    "no": ("不用了", "已取消，没有做任何更改。"),
    "hedge": "可能可以吧",
    "pin_in_words": "四七二九",
    "error": ("讲个笑话", "我连不上Ollama服务器。"),
}
NAMES = (
    "厨房, 卧室, 客厅, 厨房灯, 卧室灯, 落地灯, 风扇, 前门, 后门,"
    " 车库门, 窗帘, 空调, 小爱音箱, 咖啡机, 购物清单"
)
MEANINGS = {
    "turn_on kitchen": [
        "打开厨房灯",
        "把厨房的灯打开。",
        "请帮我开一下厨房的灯",
        "厨房灯打开",
        "厨房开灯",
        "能不能把厨房灯打开？",
        "可以打开厨房的灯吗？",
        "把厨房灯打开好吗",
        "太暗了，打开厨房灯",
        "别忘了打开厨房灯",
        "打开 厨房 灯",
    ],
    "turn_off bedroom": [
        "关掉卧室的灯",
        "把卧室灯关了",
        "卧室灯可以关了",
        "关了卧室灯吧",
        "把厨房灯关掉，不对，卧室灯",
    ],
    "unlock front": ["解锁前门", "把前门的锁打开", "打开前门门锁", "给前门开锁"],
    "lock front": ["把前门锁上", "锁前门", "给前门上锁", "把前门锁了", "关闭前门的锁"],
    "lock back": ["把后门锁好"],
    "turn_off speaker": ["关小爱音箱"],
    "turn_on fan clock=(10, 0) edge=until": ["风扇开到十点"],
    "open garage": ["开车库门", "打开车库门", "把车库门打开"],
    "close blind": ["关上窗帘", "把客厅的窗帘拉上"],
    "set_position=50 blind": ["窗帘开到百分之五十", "把窗帘开一半"],
    "set_temperature=21.5 heat": [
        "把空调调到二十一点五度",
        "空调设为21.5度",
        "空调温度调成二十一度半",
    ],
    "turn_up=2 heat": ["把空调调高两度"],
    "set_mode=制冷 heat": ["把空调设为制冷模式"],
    "set_brightness=50 floor": ["把落地灯调到百分之五十", "落地灯亮度50％"],
    "set_color=green floor": ["把落地灯调成绿色"],
    "turn_up floor": ["把落地灯调亮一点", "落地灯亮一点"],
    "turn_down speaker": ["音量调小一点", "小声点"],
    "next_track speaker": ["下一首"],
    "add_item=牛奶 shopping": ["把牛奶加到购物清单"],
    "add_item=面包 shopping": ["在购物清单里添加面包"],
    "remove_item=牛奶 shopping": ["从购物清单删除牛奶", "把牛奶从购物清单里删掉"],
    "turn_on floor; turn_on fan": [
        "打开落地灯和风扇",
        "把落地灯和风扇打开",
        "把落地灯、风扇打开",
    ],
    "turn_on floor; open blind": ["打开落地灯和窗帘"],
    "turn_on floor; turn_off fan": [
        "打开落地灯，关掉风扇",
        "打开落地灯关掉风扇",
        "把落地灯打开把风扇关掉",
    ],
    "turn_on floor": ["打开落地灯不要开风扇"],
    "turn_off bedroom+floor+kitchen": ["把所有的灯都关了", "关闭全部灯"],
    "turn_off bedroom+floor": [
        "关掉所有灯，除了厨房",
        "除了厨房，把所有灯关掉",
        "关掉除了厨房以外的所有灯",
        "除了厨房灯其他灯都关掉",
    ],
    "turn_off fan delay=600": [
        "十分钟后关掉风扇",
        "过10分钟把风扇关了",
        "风扇十分钟以后关",
    ],
    "turn_off fan delay=5400": ["一个半小时后关风扇"],
    "turn_on fan span=1800": ["风扇开半小时", "打开风扇三十分钟"],
    "turn_on coffee clock=(7, 30)": [
        "七点半打开咖啡机",
        "7:30打开咖啡机",
        "七点三十分的时候把咖啡机打开",
    ],
    "turn_on coffee clock=(7, 5) part=morning day=1": ["明天早上七点零五分打开咖啡机"],
    "turn_on coffee clock=(1, 0)": ["一点打开咖啡机"],
    "if garage open; turn_on floor": [
        "如果车库门开着，就打开落地灯",
        "要是车库门开着就把落地灯打开",
    ],
    "ask kitchen on": [
        "厨房灯开着吗",
        "厨房的灯是不是开着",
        "厨房灯开没开",
        "厨房灯开了没有",
        "帮我看看厨房灯开了吗",
        "厨房灯有没有打开",
        "厨房灯开了？",
    ],
    "ask front lock": ["前门锁了吗？", "前门锁好了没"],
}
NO_ORDERS = [
    "别开厨房灯",
    "不要把前门解锁",
    "厨房灯不用开",
    "请勿打开车库门",
    "别把落地灯和风扇打开",
    "不要打开落地灯和风扇",
    "落地灯和风扇都别开",
    "打开落地灯，算了",
    "厨房灯没关",
    "别再开落地灯了",
    "我不想开落地灯",
    "厨房灯开着",
    "厨房灯已经关了",
    "我把厨房灯关了",
    "我打开了车库门",
    "妈妈把车库门打开了",
    "妈妈打开了车库门",
    "他说打开车库门",
    "他说，打开车库门",
    "我会把落地灯和风扇关掉",
    "谁打开了车库门",
    "怎么解锁前门",
    "要不要打开落地灯",
    "你把厨房灯关了吗",
    "落地灯和风扇关了吗",
    "让落地灯开着",
    "车库门可以打开吗",
    "打开阁楼的风扇",
    "书房开风扇",
    "把书房里的风扇打开",
    "打开客房灯",
    "也许打开落地灯",
    "待会儿打开落地灯",
    "我到家后打开落地灯",
    "吃完饭后把落地灯关了",
    "每天早上打开咖啡机",
    "天黑的时候打开落地灯",
    "几分钟后关风扇",
    "取消打开车库门",
    "门一开就开落地灯",
    "昨天奶奶六点就把咖啡机打开了",
    "睡觉前关落地灯",
    "小明在开车库门",
    "车库门可以打开",
]
ANSWERS = {
    Answer.YES: ["是的", "好", "可以，谢谢", "嗯，确认"],
    Answer.NO: ["不", "不要", "算了吧", "不用了，谢谢"],
    Answer.OTHER: [
        "好，等一下",
        "也许",
        "可以吗",
        "好不好",
        "不确定",
        "嗯",
        "是不是",
        "应该可以",
    ],
}
REPLIES = {
    "把空调调到二十一点五度": "已把空调调到21.5度。",
    "把落地灯调成绿色": "已把落地灯调到绿色。",
    "把后门锁上": "已锁上后门。",
    "有什么定时任务": "没有定时任务。",
    "撤销": "是否解锁后门？",
    "不": "已取消，没有做任何更改。",
    "车库门关好了没有": "车库门关着。",
    "打开所有的灯": "已打开卧室灯和厨房灯。",
    "十分钟后关掉落地灯": "我会在10分钟后关闭落地灯。",
    "记住钥匙在花盆下面": "我记住了：钥匙在花盆下面。",
}


async def test_sentences_are_read_as_meant(home):
    wrong = await misread(home, "zh", NAMES, MEANINGS, NO_ORDERS)
    assert not wrong, wrong


def test_answers_and_codes():
    language = load_language("zh")
    for answer, sentences in ANSWERS.items():
        assert [s for s in sentences if read_answer(language, s) is not answer] == []
    for said in ["幺二零幺", "密码是一二〇一", "１２０１"]:
        assert read_code(language, said) == ["1201"], said


async def test_what_is_no_order_changes_nothing_on_either_path(home):
    await home.start(house(NAMES), model=SMALL)
    acted = {}
    for said in NO_ORDERS:
        await home.say_to_first_choice(said, language="zh", conversation_id=said)
        if home.calls:
            acted[said] = home.calls.pop()
    assert not acted, acted


async def test_replies(home):
    await home.start(house(NAMES), model=SMALL)
    replies = {
        said: (await home.say_to_first_choice(said, language="zh")).speech
        for said in REPLIES
    }
    assert replies == REPLIES
