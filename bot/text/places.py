"""Names for a time zone that tzdata and CLDR don't have. One that is listed twice is ambiguous."""

PLACES = {
    "UTC": "UTC, GMT",
    "America/New_York": (
        "Eastern, ET, EST, EDT, US, USA, Atlanta, Boston, Miami, Philadelphia, Washington, "
        "Washington DC, Georgia, Florida, NYC, New York City, Portland"
    ),
    "America/Chicago": (
        "Central, CT, CST, CDT, US, USA, Austin, Dallas, Houston, Minneapolis, San Antonio, "
        "Birmingham, Texas"
    ),
    "America/Denver": "Mountain, MT, MST, MDT, US, USA, Salt Lake City",
    "America/Phoenix": "MST, US, USA, Arizona",
    "America/Los_Angeles": (
        "Pacific, PT, PST, PDT, US, USA, Las Vegas, Portland, San Diego, San Francisco, San Jose, "
        "Seattle, California, LA, Washington"
    ),
    "America/Anchorage": "US, USA",
    "Pacific/Honolulu": "US, USA",
    "America/Toronto": "Ottawa, Quebec",
    "America/Edmonton": "Calgary",
    "America/Mexico_City": "Guadalajara, Puebla",
    "America/Costa_Rica": "San Jose",
    "America/Bogota": "Cali, Medellin",
    "America/Guayaquil": "Quito",
    "America/Caracas": "Valencia",
    "America/Sao_Paulo": (
        "BRT, Belo Horizonte, Brasilia, Curitiba, Porto Alegre, Rio, Rio de Janeiro, Salvador"
    ),
    "Europe/London": (
        "BST, UK, Britain, England, Scotland, Wales, Birmingham, Edinburgh, Glasgow, Manchester"
    ),
    "Europe/Dublin": "IST",
    "Europe/Lisbon": "Porto",
    "Europe/Madrid": "Barcelona, Cordoba, Sevilla, Seville, Valencia",
    "Europe/Paris": "Lyon, Marseille, Toulouse",
    "Europe/Berlin": (
        "CET, CEST, Central European, Cologne, Köln, Frankfurt, Hamburg, Munich, München, Stuttgart"
    ),
    "Europe/Zurich": "Geneva",
    "Europe/Rome": "Milan, Naples, Turin",
    "Europe/Amsterdam": "Holland, Rotterdam",
    "Europe/Warsaw": "Krakow",
    "Europe/Athens": "EET, EEST",
    "Europe/Moscow": "MSK, Kazan, Saint Petersburg, St Petersburg, Санкт-Петербург",
    "Europe/Istanbul": "Turkey, Ankara",
    "Africa/Johannesburg": "Cape Town, Durban",
    "Africa/Abidjan": "Ivory Coast",
    "Africa/Lagos": "Abuja",
    "Asia/Jerusalem": "IST",
    "Asia/Riyadh": "Jeddah",
    "Asia/Dubai": "UAE, Abu Dhabi",
    "Asia/Karachi": "Hyderabad, Islamabad, Lahore",
    "Asia/Kolkata": (
        "IST, Ahmedabad, Bangalore, Bengaluru, Bombay, Chennai, Delhi, Hyderabad, Mumbai, "
        "New Delhi, Pune"
    ),
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Asia/Shanghai": "CST, Beijing, Chengdu, Guangzhou, Shenzhen, Tianjin, Wuhan",
    "Asia/Seoul": "KST, Korea, Busan",
    "Asia/Tokyo": "JST, Kyoto, Nagoya, Osaka, Yokohama",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Sydney": "AEDT, AEST",
    "Australia/Brisbane": "AEST, Gold Coast",
    "Pacific/Auckland": "Wellington",
}
