"""Names for time zones that neither the zone database nor CLDR settles."""

# Big cities without a zone of their own, nicknames and abbreviations. A name listed under
# several zones is ambiguous, and they are offered in this order.
NICKNAMES = {
    "Asia/Shanghai": (
        "china,prc,mainland china,cst,beijing,peking,guangzhou,shenzhen,chengdu,chongqing,"
        "hangzhou,wuhan,nanjing,tianjin,xi'an,suzhou,changsha,qingdao,xiamen,harbin,shenyang,"
        "dalian,kunming,zhengzhou,中国,中國,中国大陆,中國大陸,大陆,大陸,国内,國內,内地,內地,北京,"
        "广州,廣州,深圳,成都,重庆,重慶,杭州,武汉,武漢,南京,天津,西安,苏州,蘇州,长沙,長沙,青岛,"
        "青島,厦门,廈門,哈尔滨,哈爾濱,沈阳,瀋陽,大连,大連,昆明,郑州,鄭州,济南,濟南,合肥,福州"
    ),
    "Asia/Taipei": "kaohsiung,taichung,tainan,hsinchu,高雄,台中,台南,新北,新竹,桃园,桃園",
    "Asia/Hong_Kong": "hk,hkt",
    "Asia/Macau": "macao,澳门,澳門",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst,osaka,kyoto,nagoya,大阪,京都,名古屋",
    "Asia/Seoul": "kst,korea,busan,釜山,韩国,韓國",
    "Asia/Kuala_Lumpur": "penang,槟城,檳城,大马,大馬",
    "Asia/Ho_Chi_Minh": "hanoi,saigon,河内,河內",
    "Asia/Kolkata": "ist,delhi,new delhi,mumbai,bangalore,bengaluru,chennai,新德里,孟买,孟買",
    "Asia/Karachi": "islamabad,lahore",
    "Asia/Jerusalem": "ist,tel aviv",
    "Asia/Dubai": "uae,abu dhabi,阿联酋,阿聯酋",
    "Europe/London": (
        "uk,britain,great britain,england,scotland,wales,bst,manchester,edinburgh,oxford,"
        "曼彻斯特,曼徹斯特,爱丁堡,愛丁堡"
    ),
    "Europe/Dublin": "ist",
    "Europe/Berlin": (
        "cet,cest,central european,deutschland,munich,münchen,hamburg,frankfurt,cologne,"
        "慕尼黑,汉堡,漢堡,法兰克福,法蘭克福,中欧,中歐"
    ),
    "Europe/Paris": "lyon,marseille,里昂",
    "Europe/Madrid": "barcelona,巴塞罗那,巴塞隆納",
    "Europe/Rome": "milan,米兰,米蘭",
    "Europe/Zurich": "geneva,bern,日内瓦,日內瓦",
    "Europe/Amsterdam": "holland,rotterdam",
    "Europe/Lisbon": "wet",
    "Europe/Athens": "eet,eest",
    "Europe/Istanbul": "turkey,ankara",
    "Europe/Kyiv": "ukraine,乌克兰,烏克蘭",
    "Europe/Moscow": "msk,saint petersburg,st petersburg,圣彼得堡,聖彼得堡",
    "Africa/Johannesburg": "cape town,开普敦,開普敦",
    "America/New_York": (
        "est,edt,et,eastern,nyc,new york city,boston,washington,washington dc,philadelphia,"
        "miami,atlanta,pittsburgh,美东,美東,波士顿,波士頓,华盛顿,華盛頓,费城,費城,迈阿密,邁阿密"
    ),
    "America/Toronto": "montreal,ottawa,蒙特利尔,蒙特婁,渥太华,渥太華",
    "America/Chicago": (
        "cst,cdt,ct,central,texas,houston,dallas,austin,minneapolis,美中,休斯顿,休士頓,达拉斯,達拉斯"
    ),
    "America/Denver": "mst,mdt,mt,mountain,salt lake city",
    "America/Phoenix": "mst,arizona",
    "America/Edmonton": "calgary,卡尔加里,卡加利",
    "America/Los_Angeles": (
        "pst,pdt,pt,pacific,la,sf,california,bay area,san francisco,san jose,san diego,seattle,"
        "portland,las vegas,美西,太平洋,加州,湾区,灣區,硅谷,矽谷,旧金山,舊金山,三藩市,"
        "西雅图,西雅圖"
    ),
    "America/Costa_Rica": "san jose",
    "America/Sao_Paulo": "rio,rio de janeiro,brasilia,里约,里約",
    "Pacific/Honolulu": "hst,hawaii,夏威夷",
    "Australia/Sydney": "aest,aedt,canberra,悉尼,堪培拉,坎培拉",
    "Pacific/Auckland": "nz,nzst,nzdt,wellington,惠灵顿,威靈頓",
    "UTC": "utc,gmt,格林尼治,格林威治",
}

COUNTRY_NICKNAMES = {"usa": "US", "us": "US", "america": "US", "澳洲": "AU"}

# Where a country's zones keep the same time, the best-known one stands for them.
BEST_KNOWN = (
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Toronto",
    "America/Vancouver",
    "America/Edmonton",
    "America/Winnipeg",
    "America/Sao_Paulo",
    "America/Manaus",
    "Australia/Sydney",
    "Australia/Brisbane",
    "Australia/Perth",
    "Australia/Adelaide",
    "Europe/Moscow",
)
